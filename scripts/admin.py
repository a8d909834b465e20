"""`quantum-tutor admin`, as a script. Run it in the project's environment: `uv run scripts/admin.py log`."""

import sys

from tutor.cli import main

if __name__ == "__main__":
    main(["admin", *sys.argv[1:]])
