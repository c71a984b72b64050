"""Builds the site from a checkout.

The page reaches its code only through addresses that carry a content hash, so no cache can
hand it a file from another release.
"""

import html
import json
import posixpath
import re
from pathlib import Path

from farkle.tools import ToolError, wording
from farkle.tools.site import fonts, languages, libraries, node, package, preview, relays, runtime
from farkle.tools.site.files import Files, fingerprint, integrity, read_tree, under

# These leave static/ for the site's root, where their addresses outlast a release.
UNHASHED = (
    "sw.js",
    "manifest.webmanifest",
    "icons/",
    "licenses/",
    "screenshots/",
    relays.FILE,
    preview.FILE,
)
NOT_FOR_PLAY = (preview.FILE, "screenshots/", "licenses/")
"""What a visit never downloads: only chat apps, install dialogs and readers ask for these."""
SHEETS = ("css/app.css", "css/screens.css")
STARTERS = ("farkle.zip.gz", "main.py", "css/screens.css")
WORDED = (".js", ".webmanifest")
REFERENCE = re.compile(r'(?<=")(?:\./)?(static|runtime)/([^"#?]*)')
CSS_IMPORT = re.compile(r'^@import "([^"]+)";', re.MULTILINE)


def from_source(root: Path, python: runtime.Runtime | None = None) -> Files:
    """Every file of the site, with the runtime that the checkout pins unless one is given."""
    catalogues = wording.catalogues(root / package.LANGUAGES)
    words = catalogues["en"]
    python = python or runtime.prepare(root)
    static = _static_files(root, words, python)
    site = {name: static.pop(name) for name in list(static) if name.startswith(UNHASHED)}
    zips, licenses = libraries.archives(root, python)
    scripts = (each.decode() for each in read_tree(root / "static" / "js").values())
    static |= zips | languages.files(catalogues, scripts)
    site["licenses/packages.txt"] = python.licenses + licenses
    static |= package.archives(root, python)

    trees = {"static": static, "runtime": python.files}
    folders = {name: f"{name}-{fingerprint(files)}" for name, files in trees.items()}
    for name, files in trees.items():
        site |= under(folders[name], files)

    def linked(name: str) -> str:
        return _link(name, (root / name).read_text(encoding="utf-8"), folders, site)

    site["pyscript.toml"] = linked("pyscript.toml").encode()
    config = f"pyscript.toml?{fingerprint({'': site['pyscript.toml']})}"
    page = wording.fill("index.html", linked("index.html"), words)
    page = _replace("index.html", page, 'config="pyscript.toml"', f'config="{config}"')
    downloads = json.dumps(_downloads(site, folders, config), separators=(",", ":"))
    page = _replace("index.html", page, 'id="downloads">', f'id="downloads">{downloads}')
    view, names = languages.first_view(words), html.escape(languages.names(catalogues))
    page = _replace("index.html", page, 'id="first-view">', f'id="first-view">{view}')
    throws = languages.first_throws()
    page = _replace("index.html", page, 'id="first-throws">', f'id="first-throws">{throws}')
    page = _replace("index.html", page, 'data-languages=""', f'data-languages="{names}"')
    site["index.html"] = page.encode()
    site["sw.js"] = _service_worker(site, config)
    return site


def inline_css(name: str, static: Files) -> str:
    """A style sheet with each `@import "x.css";` line replaced by that sheet."""
    if name not in static:
        raise ToolError(f"static/{name} is missing")
    beside = posixpath.dirname(name)
    others = {other: content for other, content in static.items() if other != name}
    return CSS_IMPORT.sub(
        lambda match: inline_css(posixpath.normpath(f"{beside}/{match[1]}"), others),
        static[name].decode(),
    )


def _static_files(root: Path, words: wording.Catalogue, python: runtime.Runtime) -> Files:
    source = read_tree(root / "static")
    static = {
        name: wording.fill(name, content.decode(), words).encode()
        if name.endswith(WORDED)
        else content
        for name, content in source.items()
        if not name.endswith(".css")
    }
    static |= {name: inline_css(name, source).encode() for name in SHEETS}
    small = {name: static[name] for name in static if name.startswith(("css/", "js/"))}
    static = {name: static[name] for name in static if name not in small}
    static |= node.minified(python.packages, small) | fonts.files(python.packages)
    return static | under("tables", read_tree(root / "farkle" / "strategy" / "tables", "*.bin"))


def _link(name: str, text: str, folders: dict[str, str], site: Files) -> str:
    """Point each quoted static/ or runtime/ path at where the file is in the site."""

    def address(match: re.Match[str]) -> str:
        tree, path = match.groups()
        target = path if path.startswith(UNHASHED) else f"{folders[tree]}/{path}"
        if path and target not in site:
            raise ToolError(f"{name} refers to {tree}/{path}, which is not in the site")
        return f"./{target}"

    return REFERENCE.sub(address, text)


def _replace(name: str, text: str, old: str, new: str) -> str:
    if text.count(old) != 1:
        raise ToolError(f"{name} must contain {old} exactly once")
    return text.replace(old, new)


def _downloads(site: Files, folders: dict[str, str], config: str) -> list[dict[str, object]]:
    """What boot.js fetches before Python can start."""
    needed = (folders["runtime"], *(f"{folders['static']}/{n}" for n in STARTERS))
    settings = site["pyscript.toml"]
    return [
        {"url": config, "size": len(settings), "integrity": integrity(settings)},
        *({"url": name, "size": len(site[name])} for name in site if name.startswith(needed)),
    ]


def _service_worker(site: Files, config: str) -> bytes:
    """sw.js, told the address and hash of each file for play. A host may edit the relays."""
    addresses = {"index.html": "./", "pyscript.toml": config}
    hashes = {
        addresses.get(name, name): integrity(content)
        for name, content in sorted(site.items())
        if not name.startswith(("sw.js", relays.FILE, *NOT_FOR_PLAY))
    }
    release = json.dumps({"name": fingerprint(site), "files": hashes}, indent=2)
    script = site["sw.js"].decode()
    return _replace("sw.js", script, "RELEASE = null", f"RELEASE = {release}").encode()
