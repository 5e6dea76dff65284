#!/usr/bin/env python
"""Django's commands, in a checkout. An installed copy has `snowberry manage`."""

import sys

from snowberry.cli.serving import run_command

if __name__ == "__main__":
    run_command(sys.argv)
