"""`quantum-tutor course questions`, as a script."""

import sys

from tutor.cli import main

if __name__ == "__main__":
    main(["course", "questions", *sys.argv[1:]])
