"""`farkle build`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from farkle.tools import site
from farkle.tools.site import folder
from farkle.tools.site.preview import with_preview
from farkle.tools.site.relays import add_relay_option, with_relays

SUMMARY = "Write the static site, for any host and sub-path."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out",
        type=Path,
        required=True,
        metavar="DIR",
        help="a new or empty folder, or one that holds an earlier build",
    )
    parser.add_argument(
        "--url",
        default="",
        help="the address at which the site will be, so that a link to it shows a picture",
    )
    add_relay_option(parser)


def run(arguments: Namespace) -> None:
    files = with_preview(with_relays(site.current(), arguments.relay), arguments.url)
    folder.write(files, arguments.out)
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"Wrote {len(files)} files ({megabytes:.1f} MB) to {arguments.out}")
