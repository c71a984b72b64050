"""Names that look alike are one name, and a name that cannot be seen is none."""

import pytest
from typed_games import saved_game

from farkle import Record, Rules, Seat
from farkle.engine.names import LONGEST_NAME, name_key, tidy_name
from farkle.play.stats.family import remember_names, remembered_names
from farkle.play.stats.series import series_wins
from farkle.play.stats.summary import summarising
from farkle.play.storage.house_rules import free_name, save_rules, saved_rules
from farkle.play.storage.named import merge_named
from farkle.play.storage.store import with_id
from farkle.play.text.rule_links import from_link
from farkle.strategy.slices import finish

ZOES = [
    "Zoë",
    "Zoe\u0308",
    "\u200eZoë",
    "Zo\u200bë",
    "Zo\u200dë\ufe0f",
    "ＺＯË",
    "Zoe\xad\u0308 \u2060",
]
UNSEEN = ["\u200b", "\u200d", "\ufe0f \u200c", "\u3164", "\u2800\ufeff", "\U000e0067"]
SCOTLAND, WALES = (
    "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in code) + "\U000e007f"
    for code in ("gbsct", "gbwls")
)


def test_names_that_look_alike_share_a_key_and_others_do_not():
    assert len(set(map(name_key, ZOES))) == 1
    assert name_key("O’Neil") == name_key("o'neil")
    different = ["Zoë", "Zoe", "Zoé", "👍", "👍🏽", "🏴", SCOTLAND, WALES]
    assert len(set(map(name_key, different))) == len(different)


@pytest.mark.parametrize("name", UNSEEN)
def test_a_name_that_cannot_be_seen_is_none(name):
    assert tidy_name(name) == name_key(name) == ""


@pytest.mark.parametrize(
    "name",
    [
        "👨\u200d👩\u200d👧",
        "❤\ufe0f Nan",
        "1\ufe0f\u20e3",
        SCOTLAND,
        "علی\u200cرضا",
        "ශ්\u200dරී",
        "രാമന്\u200d",
        "\u0958" * LONGEST_NAME,  # Its normal form is twice as long.
    ],
)
def test_emoji_and_scripts_keep_their_joiners(name):
    assert tidy_name(name) == name


def test_the_set_up_numbers_look_alikes_and_ignores_what_cannot_be_seen(visit):
    you = visit("pad/new")
    you.press("Add a player")
    for number, name in enumerate((ZOES[1], ZOES[2], UNSEEN[0]), 1):
        you.fill(f"Name of player {number}", name)
    you.press("Start game")
    assert [seat.name for seat in you.record("pad").seats] == ["Zoë 1", "Zoë 2", "Player 3"]


def test_each_person_is_remembered_once(visit):
    settings = visit("home", family=[*ZOES[1:], *UNSEEN, "Ben"]).services.settings
    assert remembered_names(settings) == ["Zoë", "Ben"]
    remember_names(settings, ["Cy"], instead_of=ZOES[1])
    assert remembered_names(settings) == ["Cy", "Ben"]


def won_by(name, other):
    return saved_game("score 4000", rules="tavern", seats=(Seat(name), Seat(other)))


def test_stored_look_alikes_open_and_are_one_row_of_the_family_table(visit):
    games = {f"game:{n}": won_by(name, UNSEEN[0]) for n, name in enumerate(ZOES)}
    you = visit("family", stored=games)
    you.wait_until(lambda: you.count(".grid"))
    assert you.texts("tbody td") == [str(len(ZOES)), str(len(ZOES)), "4,000"]
    you = visit("pad", stored={"pad": won_by(ZOES[1], UNSEEN[0])})
    assert you.texts(".totals .name") == ["Zoë", "Player 2"]
    assert [seat.name for seat in you.record("pad").seats] == [ZOES[1], UNSEEN[0]]


def test_a_series_goes_on_under_a_look_alike():
    records = (with_id(Record.from_text(won_by(name, "Ben"))) for name in ZOES)
    assert series_wins([finish(summarising(each)) for each in records]) == [len(ZOES), 0]


def test_rule_sets_whose_names_look_alike_are_one(visit):
    you = visit("rules")
    settings = you.services.settings
    save_rules(settings, Rules(name=ZOES[1], entry=500))
    merge_named(settings, "house_rules", {ZOES[2]: Rules(name=ZOES[2], entry=500).to_dict()})
    assert (list(saved_rules(settings)), free_name(settings, "Zoë")) == ([ZOES[1]], "Zoë (2)")
    you.own_words |= {"Zoë"}
    you.fill("Name", "Zoë")
    you.press("Save")
    you.tap("dialog .answers .plain")
    assert saved_rules(settings) == {"Zoë": Rules(name="Zoë")}
    assert from_link("base=standard&name=%E2%80%8B&entry=500").name == ""


def test_a_stored_pad_of_one_unnamed_player_does_not_say_yous_turn(visit):
    you = visit("pad", stored={"pad": saved_game(seats=[Seat("You")])})
    assert you.text(".pad [role=status]") == "Player 1’s turn."
