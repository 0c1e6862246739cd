"""This module starts the bot for `python -m bot`.

A hosting panel that must be given a file can run `python bot/__main__.py` instead.
"""

import sys
from pathlib import Path

if __name__ == "__main__":
    if not __package__:
        # Python put bot/ on the path, where its modules would hide others of the same name.
        package = Path(__file__).resolve().parent
        others = [entry for entry in sys.path if Path(entry).resolve() != package]
        sys.path[:] = [str(package.parent), *others]

    from bot.cli import main

    main()
