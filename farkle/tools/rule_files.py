"""Rules as the command line names them: a preset, a TOML file or a link."""

import json
import re
import sys
import tomllib
from argparse import ArgumentParser
from pathlib import Path

from farkle.engine.errors import FarkleError
from farkle.engine.options import PRESETS
from farkle.engine.record.typed_headers import typed_value
from farkle.engine.record.typed_lines import tidy_line
from farkle.engine.record.typed_options import (
    check_in_force,
    is_in_full,
    option_key,
    preset_id,
    read_options,
)
from farkle.engine.rules import Rules
from farkle.play.text.links import split_route, unescaped
from farkle.play.text.rule_links import from_link
from farkle.play.text.typed import read_text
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
        if preset_id(source) in PRESETS:
            return Rules.preset(preset_id(source))
        screen, link = split_route(unescaped(source, "#").partition("#")[2])
        if screen in ("rules", "pad-rules", "online-rules") and link:
            return from_link(link)
        path = Path(source)
        if not path.is_file():
            raise ToolError(f"{source} is not {HELP}.")
        if path.stat().st_size > _LARGEST_FILE:
            raise ToolError(f"{source} is over {_LARGEST_FILE:,} bytes: too large for a rule set.")
        lines = read_text(path.read_bytes()).splitlines()
        for number, line in enumerate(lines, 1):
            if len(line) > _LONGEST_LINE and not line.lstrip().startswith("#"):
                raise ToolError(f"{source}: line {number} is over {_LONGEST_LINE} characters.")
        options = read_options(_read_toml(source, lines).items())
        if not options:
            raise ToolError(f"{source} has no rules in it.")
        rules = Rules.from_dict(options)
        for key in () if is_in_full(options) else options:
            check_in_force(key, rules, options)
        return rules
    except (FarkleError, tomllib.TOMLDecodeError, RecursionError) as error:
        raise ToolError(f"{source}: {error}") from error


def _read_toml(source: str, lines: list[str]) -> dict[str, object]:
    """A file's keys and values. Lines that are nearly TOML are read as they were meant."""
    try:
        found = tomllib.loads("\n".join(lines))
        # TOML would lose what these mean: 5.000 is five thousand, and +100 is a bonus.
        is_signed = any(re.match(r"[^#=]+=\s*\+", line) for line in lines)
        if not (is_signed or any(isinstance(value, float) for value in found.values())):
            return found
    except tomllib.TOMLDecodeError:
        pass
    return tomllib.loads("\n".join(_as_toml(source, *each) for each in enumerate(lines, 1)))


def _as_toml(source: str, number: int, line: str) -> str:
    line = tidy_line(line)
    found = re.fullmatch(r"([^#=:]+)[=:](.+)", line)
    if found is None:
        return "" if line.startswith("```") else line
    raw = found[2].strip()
    if raw.startswith('"') and "\\" in raw:
        return line  # Its escapes are TOML's.
    if raw.startswith(tuple("“”„‘«")):
        note = "has curly quotes, which TOML does not allow. They were read as straight ones."
        print(f"{source}: line {number} {note}", file=sys.stderr)
    key, value = option_key(found[1]), typed_value(raw)
    return " = ".join(json.dumps(each, ensure_ascii=False) for each in (key, value))
