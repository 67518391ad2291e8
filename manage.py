#!/usr/bin/env python3
"""The checkout's twin of the installed `joinme` command."""

from joinme.cli import main

if __name__ == "__main__":
    main()
