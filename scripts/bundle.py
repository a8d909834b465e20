"""Builds the bundle that Claude Desktop installs with a double click: `python scripts/bundle.py [FILE] [--check]`.

It holds our wheel, and Claude Desktop installs the rest with uv. `--check` needs Node.js.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import anyio

from tutor.install.clients import Launch
from tutor.install.probe import EVERY_ENGINE, fault_of
from workers.refusal import Json

ROOT = Path(__file__).parents[1]
VALIDATOR = "@anthropic-ai/mcpb@2.1"

# Python is bounded so that uv does not pick one too new for Qiskit's wheels.
PROJECT = """[project]
name = "quantum-tutor-bundle"
version = "{version}"
requires-python = ">=3.11,<3.15"
dependencies = ["quantum-tutor"]

[tool.uv.sources]
quantum-tutor = {{ path = "{wheel}" }}
"""
SERVER = """import sys

from tutor.cli import main

main(["serve", *sys.argv[1:]])
"""


def manifest(project: Json) -> Json:
    return {
        "manifest_version": "0.4",
        "name": project["name"],
        "display_name": "Quantum Tutor",
        "version": project["version"],
        "description": project["description"],
        "author": {"name": "Quantum Tutor"},
        "server": {
            "type": "uv",
            "entry_point": "server.py",
            "mcp_config": {
                "command": "uv",
                "args": ["run", "--directory", "${__dirname}", "server.py"],
                "env": {"QUANTUM_TUTOR_LANG": "${user_config.lang}", "QISKIT_IBM_TOKEN": "${user_config.ibm_key}"},
            },
        },
        "tools_generated": True,
        "prompts_generated": True,
        # Each has a default: one with none would reach the server as the text `${user_config.…}`.
        "user_config": {
            "lang": {
                "type": "string",
                "title": "Langue · Language",
                "description": "fr : français · en: English",
                "default": "fr",
            },
            "ibm_key": {
                "type": "string",
                "title": "Clé d'API IBM · IBM API key",
                "description": "Facultative : pour les vraies machines · Optional: for real devices",
                "sensitive": True,
                "default": "",
            },
        },
        "compatibility": {"platforms": ["darwin", "linux", "win32"]},
    }


def build(bundle: Path) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    bundle.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["uv", "build", "--quiet", "--wheel", "--out-dir", folder, ROOT], check=True)
        (wheel,) = Path(folder).glob("*.whl")
        with ZipFile(bundle, "w", ZIP_DEFLATED) as archive:
            archive.write(wheel, wheel.name)
            archive.writestr("manifest.json", json.dumps(manifest(project), indent=2, ensure_ascii=False))
            archive.writestr("pyproject.toml", PROJECT.format(version=project["version"], wheel=wheel.name))
            archive.writestr("server.py", SERVER)


def check(bundle: Path) -> str | None:
    """Unpacks it, validates it, installs it and starts it with its defaults, as a host does."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.unpack_archive(bundle, folder, "zip")
        file = Path(folder, "manifest.json")
        subprocess.run([shutil.which("npx") or "npx", "--yes", VALIDATOR, "validate", file], check=True)
        found = json.loads(file.read_bytes())
        values = {f"${{user_config.{name}}}": entry["default"] for name, entry in found["user_config"].items()}
        values["${__dirname}"] = folder
        config = found["server"]["mcp_config"]
        outside = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
        subprocess.run(["uv", "sync", "--quiet", "--directory", folder], env=outside, check=True)
        launch = Launch(
            command=config["command"],
            args=[values.get(word, word) for word in config["args"]],
            env={name: values.get(value, value) for name, value in config["env"].items()} | {"UV_NO_SYNC": "1"},
        )
        return anyio.run(fault_of, launch, EVERY_ENGINE)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=ROOT / "dist" / "quantum-tutor.mcpb")
    parser.add_argument("--check", action="store_true")
    options = parser.parse_args()
    build(options.file)
    print(options.file)
    sys.exit(check(options.file) if options.check else None)
