"""The `farkle` command."""

import argparse
import sys
from collections.abc import Sequence

from farkle.tools import ToolError
from farkle.tools.commands import build, serve

COMMANDS = {"serve": serve, "build": build}


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    parser = argparse.ArgumentParser(prog="farkle", description="The dice game Farkle.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, command in COMMANDS.items():
        command.add_arguments(
            commands.add_parser(name, help=command.SUMMARY, description=command.SUMMARY)
        )
    arguments = parser.parse_args(argv)
    try:
        COMMANDS[arguments.command].run(arguments)
    except (ToolError, OSError) as error:
        print(f"farkle {arguments.command}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
