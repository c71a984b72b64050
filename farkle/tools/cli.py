"""The `farkle` command."""

import argparse
import io
import sys
from collections.abc import Sequence

from farkle import __version__
from farkle.engine.errors import FarkleError
from farkle.tools import ToolError
from farkle.tools.commands import advise, arena, build, dice, review, rules, serve, solve

COMMANDS = {
    "serve": serve,
    "build": build,
    "rules": rules,
    "solve": solve,
    "advise": advise,
    "dice": dice,
    "arena": arena,
    "review": review,
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    parser = argparse.ArgumentParser(prog="farkle", description="The dice game Farkle.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, command in COMMANDS.items():
        command.add_arguments(
            commands.add_parser(name, help=command.SUMMARY, description=command.SUMMARY)
        )
    arguments = parser.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the terminal cannot spell is no reason to stop.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        COMMANDS[arguments.command].run(arguments)
    except (ToolError, FarkleError, OSError) as error:
        print(f"farkle {arguments.command}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
