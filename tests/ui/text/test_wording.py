"""The catalogues against the glossary and its rules."""

import re

import pytest

from farkle.tools.wording import LANGUAGES, EnglishFormats, catalogue, catalogues
from farkle.ui import text

CATALOGUES = catalogues()


def struck_out():
    """The terms that the glossary forbids, by language."""
    lines = (LANGUAGES / "GLOSSARY.md").read_text("utf-8").splitlines()
    rows = [line.strip("| ").split(" | ") for line in lines if line.startswith("| ")]
    return {
        "en" if heading == "English" else heading: re.findall("~~(.+?)~~", "".join(cells))
        for heading, *cells in zip(*rows, strict=True)
    }


def entries_with(pattern, language):
    """The entries whose words, leaving out their blanks, match a pattern."""
    return {
        key: entry
        for key, entry in CATALOGUES[language].items()
        for line in (entry if isinstance(entry, list) else [entry])
        if re.search(pattern, re.sub(r"\{\w+\}", "{}", line), re.IGNORECASE)
    }


@pytest.mark.parametrize(("language", "terms"), struck_out().items(), ids=struck_out())
def test_no_forbidden_term_is_used(language, terms):
    assert terms
    assert entries_with(rf"\b({'|'.join(map(re.escape, terms))})", language) == {}


@pytest.mark.parametrize("language", CATALOGUES)
def test_a_singular_form_spells_out_its_number(language):
    words = CATALOGUES[language]
    # In a language with a `few` form, such as Russian, `one` is also for 21.
    singular = [key for key in words if key.endswith(".one") and f"{key[:-3]}few" not in words]
    assert [key for key in singular if "{count}" in words[key]] == []


def test_french_punctuation_cannot_begin_a_line():
    assert entries_with(r" [:;!»%]| \?$|« ", "fr") == {}


def test_a_count_of_zero_is_never_told_as_one(monkeypatch):
    class FrenchPlurals(EnglishFormats):
        def plural(self, count):
            return "one" if count < 2 else "other"

    monkeypatch.setattr(text, "_catalogue", catalogue(LANGUAGES / "fr"))
    monkeypatch.setattr(text, "_formats", FrenchPlurals(), raising=False)
    assert [text.say("home.stars", count=count) for count in range(3)] == [
        "Aucune étoile sur trois",
        "Une étoile sur trois",
        "2 étoiles sur trois",
    ]
    assert text.say("data.added", count=0) == "0 parties importées."


def test_a_capital_follows_an_opening_mark():
    assert text.capitalised("¡tres unos!") == "¡Tres unos!"
    assert text.capitalised("tres unos") == "Tres unos"
