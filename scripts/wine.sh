#!/usr/bin/env bash
# Installs this project for Windows' Python under Wine, in FOLDER, and walks through the course with it.
#
#   scripts/wine.sh FOLDER [ARGUMENTS FOR python.exe]
#
# Needs uv, micromamba, and Debian's wine, wine64 and binutils-mingw-w64-x86-64. A second run reuses FOLDER.
set -euo pipefail
folder=$(realpath -m "${1:?Name a folder for Wine and Python, about 2 GB}")
shift
cd "$(dirname "$0")/.."
python="$folder/python"
export WINEPREFIX="$folder/wine" WINEDEBUG=-all

if [ ! -e "$folder/ready" ]; then
  rm -rf "$python"
  micromamba create --quiet --yes --prefix "$python" --platform win-64 --channel conda-forge python=3.11
  rm -rf "${python:?}/lib" # Windows would take it for `Lib`.
  winecfg -v win10
  # NumPy calls functions that Wine's C library lacks. Python comes with Microsoft's.
  wine reg add 'HKCU\Software\Wine\AppDefaults\python.exe\DllOverrides' /v ucrtbase /d native,builtin /f </dev/null | cat
  # Wheels written in Rust get random numbers from a library that Wine 8 lacks.
  printf 'LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$folder/random.def"
  x86_64-w64-mingw32-as -o "$folder/empty.o" /dev/null
  x86_64-w64-mingw32-ld --shared --entry 0 -o "$python/bcryptprimitives.dll" "$folder/empty.o" "$folder/random.def"
  touch "$folder/ready"
fi

WINEPATH="$(winepath --windows "$python");$(winepath --windows "$python/Library/bin")"
export WINEPATH
# Python cannot start under Wine unless its three standard streams are pipes.
run() { true | wine "$@" 2>&1 | cat; }

# In a venv, as users have it: there `python.exe` is a launcher, and the interpreter is its child.
[ -e "$folder/venv" ] || run "$python/python.exe" -m venv --without-pip "$(winepath --windows "$folder/venv")"
uv pip install --quiet --python-platform x86_64-pc-windows-msvc --python-version 3.11 --compile-bytecode \
  --target "$folder/venv/Lib/site-packages" --reinstall-package quantum-tutor .
# The sandbox for Python circuits is a program. It is looked for where pip would have put it, and runs with no PATH.
cp "$folder"/venv/Lib/site-packages/bin/*.exe "$python"/{bcryptprimitives,vcruntime140}.dll "$folder/venv/Scripts/"

[ $# -gt 0 ] || set -- scripts/walk.py
run "$folder/venv/Scripts/python.exe" "$@"
