"""Links, points and files as they arrive."""

from urllib.parse import quote, unquote

import pytest

from farkle import Rules
from farkle.engine.errors import FarkleError
from farkle.engine.plain import read_points
from farkle.play.online.code import read_code
from farkle.play.storage.house_rules import to_toml
from farkle.play.text.rule_links import from_link, to_link
from farkle.play.text.typed import read_text
from farkle.tools import ToolError
from farkle.tools.rule_files import load_rules
from farkle.ui.routes import ROUTES, tidy_route

ADDED = [".", ").", "!", ",", "/", "%22", "%E2%80%9D", "%20", "%E2%80%8B", "…", "&", "#_=_"]
ADDED += ["&fbclid=abc", "?fbclid=a-1", "&amp;utm_source=x&amp;utm_id=2.", "?si=1", ":~:text=a"]
CHANGES = [lambda link, end=end: link + end for end in ADDED] + [
    lambda link: link.replace("&", "&amp;"),
    lambda link: link.replace("=", "%3D").replace("&", "%26"),
    lambda link: quote(link, safe=""),
    lambda link: quote(quote(link, safe=""), safe="") + "&fbclid=abc",
    lambda link: f"/{link}",
]


@pytest.mark.parametrize("change", CHANGES)
def test_a_forwarded_link_leads_where_it_did(change):
    for route in (*ROUTES, "new/fox", "pad/new", "learn/3", "online/Q3W3T-22VFR"):
        assert tidy_route(change(route)) == route
    position = "position/zilch&entry=500/4000,-500/300/15233/farkles=0,2"
    assert unquote(tidy_route(change(position))) == position
    link, rules = change("rules/base=zilch&entry=500"), Rules(base="zilch", entry=500)
    name, _, tail = tidy_route(link).partition("/")
    assert (name, from_link(tail)) == ("rules", rules)
    assert load_rules(f"https://example.org/?fbclid=1#{link}") == rules
    assert read_code(f"Join me! https://example.org/#{change('online/Q3W3T22VFR')}") == "Q3W3T22VFR"


@pytest.mark.parametrize(
    "name", ["Jr.", "Hm...", "a_", "(new)", "Wow!", "a+b c", "50%20", "&amp;", "x?si=1", "“Zoë” #1"]
)
def test_a_name_in_a_link_is_kept_whole(name):
    link = f"rules/{to_link(Rules(name=name))}"
    for each in (link, f"{link})", f"{link}&fbclid=abc", quote(link, safe="")):
        assert from_link(tidy_route(each).partition("/")[2]).name == name


def test_a_misspelt_rule_in_a_link_is_not_taken_for_a_tracker():
    with pytest.raises(FarkleError, match="no rule 'entree'"):
        from_link("base=zilch&entree=500")


@pytest.mark.parametrize("typed", ["ｑ３ｗ３ｔ–22vfr.", "\u200eQ3W3T 22VFR", "Q3W3T22VFR&fbclid=a"])
def test_a_code_is_read_as_phones_type_it(typed):
    assert read_code(typed) == "Q3W3T22VFR"


@pytest.mark.parametrize("typed", ["１，５００", "١٬٥٠٠", "\u200e1500\u200b", "1’500", "1500."])
def test_points_are_read_in_any_script(typed):
    assert read_points(typed) == 1500


@pytest.mark.parametrize("typed", ["0.500", "1,500.000", "15,00", "−500", "5²"])
def test_ambiguous_points_are_refused(typed):
    with pytest.raises(FarkleError, match="not a number"):
        read_points(typed)


ENCODINGS = ["utf-8", "utf-8-sig", "cp1252"]
ENCODINGS += [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_file_is_read_in_every_promised_encoding(encoding):
    western = ["Ann", "Zoë", "“Ève”", "Søren ½", "ÀÉÎ", "€", "José", "MÉMÉ", "CONCEIÇÃO"]
    for name in western + ([] if encoding == "cp1252" else ["Дед", "奶奶", "🎲⚀", "جدة"]):
        record = f"Farkle 1\nRules: standard\nSeats: {name}, Bo\n"
        for text in (
            f'name = "{name}"\ntarget = 5000\nentry = 500',
            record,
            record + "⚀" * (name == "🎲⚀") + "112456\n" * 500,
        ):
            for each in (text, f"{text}\n"):  # Only an even length could be UTF-16.
                assert read_text(each.encode(encoding)) == each


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", ["Zoë", "“Ève”", "Søren ½", "€", "ÀÉÎ"])
def test_a_file_too_short_to_show_its_encoding_is_never_misread(tmp_path, encoding, name):
    (file := tmp_path / "house.toml").write_bytes(f'name = "{name}"'.encode(encoding))
    try:
        assert load_rules(str(file)).name == name
    except ToolError:
        assert name == "ÀÉÎ"  # A dozen characters, a quarter of them accented capitals.


@pytest.mark.parametrize("typed", ["+100", "+ 100", '"+100"', '"plus 100"'])
def test_a_signed_bonus_in_a_file_adds_to_the_triplet(tmp_path, typed):
    (file := tmp_path / "house.toml").write_text(f"four_alike = {typed}\nentry = +500\n")
    assert load_rules(str(file)) == Rules(four_alike="plus100", entry=500)


def test_a_signed_bonus_in_a_link_adds_to_the_triplet():
    assert from_link("four_alike=+100&target=5+000") == Rules(four_alike="plus100", target=5000)


def test_rounds_in_a_file_need_their_ending_unless_farkle_wrote_it(tmp_path):
    (file := tmp_path / "house.toml").write_text("rounds = 3")
    with pytest.raises(ToolError, match="ending=rounds"):
        load_rules(str(file))
    file.write_text(to_toml(Rules(rounds=3)))
    assert load_rules(str(file)) == Rules(rounds=3)
