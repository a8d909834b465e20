"""The chat clients that we know: where each keeps its list of servers, and what that list says of us."""

import json
import os
import sys
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from curriculum.catalogue import say
from tutor.folders import claude_packages
from tutor.install import jsonc
from workers.refusal import Refusal

SERVER_NAME = "quantum-tutor"


class Launch(BaseModel):
    """How a client starts a server. Whatever else its entry holds is kept."""

    model_config = ConfigDict(extra="allow")

    command: str = ""
    args: list[str] = []
    env: dict[str, str | int | None] = {}


@dataclass(frozen=True)
class Client:
    title: str
    file: Path
    installed: bool
    servers_key: str = "mcpServers"
    names_transport: bool = True
    takes_comments: bool = False

    def read(self) -> tuple[str, Launch | None]:
        """The text of its settings, and our entry there."""
        try:
            text = self.file.read_bytes().decode("utf-8-sig") if self.file.exists() else ""
            text = text if text.strip() else "{}\n"
            settings = jsonc.loads(text) if self.takes_comments else json.loads(text)
            entry = settings.get(self.servers_key, {}).get(SERVER_NAME)
            return text, None if entry is None else Launch.model_validate(entry)
        except json.JSONDecodeError as error:
            cause = say("install-not-json", line=str(error.lineno), column=str(error.colno))
        except (AttributeError, ValidationError):
            cause = say("install-odd-shape", key=self.servers_key)
        except UnicodeDecodeError:
            cause = say("install-not-utf8")
        except OSError as error:
            cause = error.strerror or ""
        raise Refusal(
            "invalid_argument", say("install-unreadable", client=self.title, path=str(self.file), cause=cause)
        )


def known_clients() -> dict[str, Client]:
    code = Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home()) / ".claude.json"
    editor = _application_folder("Code")
    return {
        "claude-desktop": _claude_desktop(),
        "claude-code": Client("Claude Code", code, code.exists()),
        "vscode": Client("VS Code", editor / "User" / "mcp.json", editor.exists(), "servers", takes_comments=True),
    }


def _claude_desktop() -> Client:
    """As a Windows package, it reads its private copy of a file if there is one, and else the usual file."""
    packages, usual = claude_packages(), _application_folder("Claude")
    folders = [*(package / "Roaming" / "Claude" for package in packages), usual]
    files = [folder / "claude_desktop_config.json" for folder in folders]
    file = next((file for file in files if file.exists()), files[0])
    return Client("Claude Desktop", file, bool(packages) or usual.exists(), names_transport=False)


def _application_folder(name: str) -> Path:
    """Electron's choice, which both applications follow."""
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming", name)
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support" / name
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", name)
