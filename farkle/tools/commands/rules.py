"""`farkle rules`."""

import sys
from argparse import ArgumentParser, Namespace

from farkle.play.storage.house_rules import to_toml
from farkle.play.text.rule_links import to_link
from farkle.tools.rule_files import HELP, load_rules

SUMMARY = "Check a rule set, and print it in full as TOML or as a link."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("rules", metavar="NAME_OR_TOML", help=HELP)
    parser.add_argument("--link", action="store_true", help="print the end of a link instead")


def run(arguments: Namespace) -> None:
    rules = load_rules(arguments.rules)
    text = f"#rules/{to_link(rules)}\n" if arguments.link else to_toml(rules)
    # TOML is UTF-8 whatever the terminal is.
    sys.stdout.buffer.write(text.encode())
