"""What a first visit downloads, and its budgets in bytes with gzip."""

import gzip
import re

BUDGETS = {"first paint": 60_000, "until Python is ready": 4_900_000}


def weight(site, names):
    return sum(len(gzip.compress(site[name], 6)) for name in names)


def first_paint(site):
    """The page, and the styles and scripts that it links. It does not wait for fonts."""
    linked = re.findall(r'(?:src|href)="\./([^"]+\.(?:css|js))"', site["index.html"].decode())
    return {"index.html", *linked}


def until_ready(site, language):
    """Every file that the page names, those that its styles name, and one language."""
    page = site["index.html"].decode()
    styles = "".join(site[name].decode() for name in first_paint(site) if name.endswith(".css"))
    return {"index.html"} | {
        name
        for name in site
        if re.search(f'"(\\./)?{re.escape(name)}["?]', page)
        or f"url(../{name.partition('/')[2]})" in styles
        or name.endswith(f"/languages/{language}.json")
    }


def weights(site):
    """For each budget, the bytes in the heaviest language."""
    languages = {name: weight(site, [name]) for name in site if "/languages/" in name}
    heaviest = max(languages, key=languages.get).rpartition("/")[2].removesuffix(".json")
    return {
        "first paint": weight(site, first_paint(site)),
        "until Python is ready": weight(site, until_ready(site, heaviest)),
    }
