#!/usr/bin/env python3
"""The command `puzzlehall`, for use in a checkout."""

from competition.cli import main

if __name__ == "__main__":
    main()
