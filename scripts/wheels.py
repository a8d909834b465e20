"""Checks that installing needs no compiler on each platform for which docs/install.md says so.

An installer takes the newest version of a package even when that has no wheel. So the versions are locked first, with
no regard to wheels, and only then held to them.
"""

import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

ROOT = Path(__file__).parents[1]
PLATFORMS = (
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "aarch64-manylinux_2_28",
    "x86_64-apple-darwin",
    "x86_64-manylinux_2_28",
)
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
PURE_PYTHON_SOURCES = ("pylatexenc",)


def main() -> int:
    failed = False
    with tempfile.TemporaryDirectory() as folder:
        lock = Path(folder, "pylock.toml")
        export = ["uv", "export", "--quiet", "--no-dev", "--no-emit-project", "--output-file", str(lock)]
        subprocess.run([*export, *(f"--no-emit-package={name}" for name in PURE_PYTHON_SOURCES)], cwd=ROOT, check=True)
        install = ["uv", "pip", "install", "--quiet", "--dry-run", "--no-python-downloads", "--only-binary", ":all:"]
        install += ["--target", str(Path(folder, "unused")), "--requirements", str(lock)]
        for platform, python in product(PLATFORMS, PYTHONS):
            done = subprocess.run([*install, "--python-platform", platform, "--python-version", python])
            print(f"{platform}, Python {python}: {'a wheel is missing' if done.returncode else 'ok'}", flush=True)
            failed = failed or done.returncode != 0
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
