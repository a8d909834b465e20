"""Where data lives when no folder is named."""

import os
import sys
from pathlib import Path

import platformdirs

WINDOWS = sys.platform == "win32"

_APPLICATION = "quantum-bridge-mcp"


def data_folder() -> Path:
    return _outside_app_data() if WINDOWS else platformdirs.user_data_path(_APPLICATION, appauthor=False)


def config_folder() -> Path:
    return _outside_app_data() if WINDOWS else platformdirs.user_config_path(_APPLICATION, appauthor=False)


def earlier_folders() -> list[Path]:
    """Where the first release kept its data on Windows: for a terminal, and for Claude Desktop."""
    local = os.environ.get("LOCALAPPDATA")
    if not (WINDOWS and local):
        return []
    return [*(package / "Local" / _APPLICATION for package in claude_packages()), Path(local, _APPLICATION)]


def claude_packages() -> list[Path]:
    """On Windows, where Claude Desktop's package keeps what it, and any server that it starts, writes to AppData."""
    local = os.environ.get("LOCALAPPDATA")
    return [package / "LocalCache" for package in sorted(Path(local).glob("Packages/Claude_*"))] if local else []


def _outside_app_data() -> Path:
    """Under AppData, Claude Desktop and a terminal would each see a folder of their own."""
    return Path.home() / f".{_APPLICATION}"
