"""Rules as the command line names them: a preset, a TOML file or a link."""

import tomllib
from argparse import ArgumentParser
from pathlib import Path

from farkle.engine.errors import RulesError
from farkle.engine.options import PRESETS
from farkle.engine.rules import Rules
from farkle.play.rule_links import from_link
from farkle.play.typed import read_text
from farkle.tools import ToolError

HELP = f"a preset ({', '.join(PRESETS)}), a TOML file or a link to rules"
_LARGEST_FILE = 100_000
# tomllib crashes on a huge number, and a long dotted key takes it gigabytes.
_LONGEST_LINE = 500


def add_rules_option(parser: ArgumentParser) -> None:
    """Give a command `--rules`, for `load_rules` to read."""
    parser.add_argument("--rules", default="standard", metavar="NAME_OR_TOML", help=HELP)


def load_rules(source: str) -> Rules:
    """The rules that an argument names. Raises ToolError with the cause."""
    try:
        if source.lower() in PRESETS:
            return Rules.preset(source.lower())
        if "#rules/" in source:
            return from_link(source.partition("#rules/")[2])
        path = Path(source)
        if not path.is_file():
            raise ToolError(f"{source} is not {HELP}.")
        if path.stat().st_size > _LARGEST_FILE:
            raise ToolError(f"{source} is over {_LARGEST_FILE:,} bytes: too large for a rule set.")
        lines = read_text(path.read_bytes()).splitlines()
        for number, line in enumerate(lines, 1):
            if len(line) > _LONGEST_LINE and not line.lstrip().startswith("#"):
                raise ToolError(f"{source}: line {number} is over {_LONGEST_LINE} characters.")
        options = tomllib.loads("\n".join(lines))
        if not options:
            raise ToolError(f"{source} has no rules in it.")
        return Rules.from_dict(options)
    except (RulesError, tomllib.TOMLDecodeError, RecursionError) as error:
        raise ToolError(f"{source}: {error}") from error
