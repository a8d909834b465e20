"""Where data lives when no folder is named."""

import os
from pathlib import Path


def claude_packages() -> list[Path]:
    """On Windows, where Claude Desktop's package keeps what it, and any server that it starts, writes to AppData."""
    local = os.environ.get("LOCALAPPDATA")
    return [package / "LocalCache" for package in sorted(Path(local).glob("Packages/Claude_*"))] if local else []
