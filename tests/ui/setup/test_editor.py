"""House rules, from the editor to the table."""

import tomllib

import pytest
from fake_browser import SITE
from typed_games import saved_game

from farkle import Rules
from farkle.engine.options import OPTIONS, Bonus, Number
from farkle.engine.scoring import scoring_for
from farkle.play.storage.house_rules import saved_rules
from farkle.play.text.rule_links import from_link

AWKWARD = '<b>Zoë, "Jr" (hard) #1'
SUNDAY = {"base": "zilch", "name": "Sunday", "entry": 500}
PROBLEM = ".footer [role=alert]"


def shared(you):
    return from_link(you.value_of("Link to these rules").removeprefix(f"{SITE}#rules/"))


def saved(you):
    return saved_rules(you.services.settings)


def test_a_rule_set_is_built_shared_by_link_and_played_on_another_device(visit):
    you = visit(game=saved_game("112456"))
    before = you.stored("table")
    you.go("rules")
    you.fill("Start from", "classic")
    you.fill("Name", AWKWARD)
    assert "Three pairs" in you.text("table.scoring")
    you.fill("Three pairs", "")
    assert you.text("table.odds tr") == "6 dice3%"
    assert "Three pairs" not in you.text("table.scoring")
    you.fill("First bank", "500")
    you.fill("Target", "1 000")
    assert you.value_of("Target") == "1 000"
    you.press("Save")
    assert you.text(".footer .ivory") == "Saved"
    wanted = Rules.preset("classic").but(three_pairs=0, entry=500, target=1000)
    you.press("Copy")
    link = you.browser.copied
    you.press("Download as a TOML file")
    assert Rules.from_dict(tomllib.loads(you.browser.downloads["farkle-rules.toml"])) == wanted
    you.open("New game")
    you.press("Next")
    assert you.is_checked(AWKWARD)
    assert you.stored("table") == before

    friend = visit(link.removeprefix(f"{SITE}#"))
    friend.press("Play")
    assert saved(friend) == {AWKWARD: wanted}
    friend.press("Start game")
    assert friend.attribute("#rules", "title") == f"{AWKWARD} · 1,000"
    friend.roll("123346")
    friend.wait_for_my_move()
    friend.select("1")
    assert "You need 500 to get on the board." in friend.status
    assert not friend.is_enabled("Bank")
    friend.roll("11123")
    friend.wait_for_my_move()
    friend.bank("111")
    assert not friend.wait_for_my_move()
    assert "You win!" in friend.text(".result-card")
    assert friend.record().game.rules == wanted


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("525", "First bank must go up in 50s, so 525 is not possible."),
        ("9,000", "A game could not be finished: First bank (9,000) is too high for these rules."),
        ("lots", "First bank must be a number from 0 to 10,000, not 'lots'."),
    ],
)
def test_a_wrong_value_is_named_and_nothing_can_be_done_with_it(visit, typed, problem):
    you = visit("rules/base=classic")
    you.fill("First bank", typed)
    assert (you.text(PROBLEM), you.value_of("First bank")) == (problem, typed)
    assert you.attributes("[aria-invalid=true]", "id") == ["option-entry"]
    assert (you.is_enabled("Save"), you.is_enabled("Play")) == (False, False)
    assert (you.count("#rules-link"), you.browser.route) == (0, "rules/base=classic")
    you.fill("First bank", "500")
    assert (you.text(PROBLEM), you.count("[aria-invalid=true]")) == ("", 0)
    assert you.is_enabled("Play")


@pytest.mark.parametrize("key", OPTIONS)
def test_every_declared_option_has_a_control_that_sets_it(visit, key):
    needs = {"rounds": "&ending=rounds", "allow_negative": "&farkle_penalty=500"}
    you, allowed = visit(f"rules/base=standard{needs.get(key, '')}"), OPTIONS[key]
    if key == "dice":
        wanted = 5
        you.tap("#dice-5")
    elif isinstance(allowed, Number):
        wanted = {"target": 5000, "rounds": 7}.get(key, 250)
        if isinstance(allowed, Bonus):
            you.tap(f"#{key}-points")
        you.fill(you.text(f".rule:has(#option-{key}) label.setting > span"), str(wanted))
    elif allowed is bool:
        wanted = True
        you.tap(f"#option-{key}")
    else:
        wanted = allowed[-1]
        you.tap(f"#{key}-{wanted}")
    assert getattr(shared(you), key) == wanted != getattr(Rules(), key)


def test_only_what_applies_is_asked_and_advanced_opens_if_it_was_changed(visit):
    you = visit("rules/base=standard&entry=500")
    assert (you.count("details[open]"), you.count("#option-rounds")) == (0, 0)
    you.press("Set rounds")
    you.tap("#dice-5")
    assert you.count("#option-target, #option-straight, #six_alike-usual") == 0
    you.go("rules/base=standard&full_house=1500")
    assert you.count("details[open] #option-full_house") == 1


def test_four_alike_is_set_without_any_syntax(visit):
    you = visit("rules")
    you.tap("#four_alike-times")
    you.fill("How many times", "10")
    assert shared(you).four_alike == "x10"
    assert "These score 4,000." in you.text(".rule:has(#option-four_alike)")
    assert "10 × triplet" in you.text("table.scoring")
    you.fill("How many times", "99")
    assert you.text(PROBLEM) == "Four of a kind can be from 1 to 20 times the triplet."
    you.tap("#four_alike-plus")
    you.fill("How much more", "100")
    you.reload()
    assert (shared(you).four_alike, you.value_of("How much more")) == ("plus100", "100")
    assert "triplet + 100" in you.text("table.scoring")
    you.tap("#four_alike-usual")
    assert shared(you) == Rules()


@pytest.mark.parametrize(("name", "typed"), [("First bank", "300"), ("Target", "7")])
def test_start_from_can_be_undone_however_often_it_was_changed(visit, name, typed):
    you = visit("rules")
    you.fill("Start from", "classic")
    assert "Undo" not in you.texts("button")
    you.fill(name, typed)
    you.fill("Start from", "tavern")
    you.fill("Start from", "greed")
    you.press("Undo")
    assert (you.value_of("Start from"), you.value_of(name)) == ("classic", typed)


def test_another_preset_resets_all_but_the_name(visit):
    you = visit("rules", rules=SUNDAY)
    you.fill("Target", "7")
    you.fill("Start from", "tavern")
    assert [you.value_of(name) for name in ("Name", "Target", "First bank")] == [
        "Sunday",
        "4,000",
        "",
    ]
    assert (shared(you), shared(you).name) == (Rules.preset("tavern"), "Sunday")


def test_a_wrong_link_names_what_is_wrong_until_the_player_moves_on(visit):
    you = visit("rules/base=zilch&entree=500", rules=SUNDAY)
    assert "There is no rule called 'entree'." in you.text("#notices")
    assert you.value_of("Name") == "Sunday"
    you.fill("First bank", "300")
    assert you.text("#notices") == ""
    you.go("rules/nonsense")
    assert "could not be opened" in you.text("#notices")
    you.open("New game")
    assert you.text("#notices") == ""


def test_saving_asks_for_a_name(visit):
    you = visit("rules")
    you.press("Save")
    assert you.text(PROBLEM) == "Give these rules a name to save them."
    assert (you.browser.focused, saved(you), you.is_enabled("Play")) == ("#rules-name", {}, True)
    you.fill("Name", "Sunday")
    assert you.text(PROBLEM) == ""


@pytest.mark.parametrize("button", ["Save", "Play"])
@pytest.mark.parametrize(
    ("answer", "entries", "chosen"),
    [
        ("Close", {"Sunday": 500}, ("Sunday", 500)),
        ("Replace", {"Sunday": 300}, ("Sunday", 300)),
        ("Keep both", {"Sunday": 500, "Sunday (2)": 300}, ("Sunday (2)", 300)),
    ],
)
def test_a_changed_set_replaces_the_saved_one_or_is_kept_too(
    visit, button, answer, entries, chosen
):
    you = visit("rules", rules=SUNDAY, house_rules={"Sunday": SUNDAY})
    you.fill("First bank", "300")
    you.press(button)
    you.press(answer)
    rules = you.services.settings.rules("rules")
    assert {name: each.entry for name, each in saved(you).items()} == entries
    assert (rules.name, rules.entry) == chosen


def test_a_saved_set_at_the_length_chosen_in_new_game_is_played_without_a_question(visit):
    you = visit("rules", rules=SUNDAY | {"target": 5000}, house_rules={"Sunday": SUNDAY})
    you.press("Play")
    assert (you.text("h1"), saved(you)["Sunday"].target) == ("New game", 10_000)


def test_an_unsaved_change_has_a_card_that_differs_from_the_saved_sets(visit):
    you = visit("new/rules", rules=SUNDAY | {"entry": 300}, house_rules={"Sunday": SUNDAY})
    assert you.texts(".option strong")[:2] == ["Sunday", "Sunday (changed, not saved)"]


def test_only_the_rules_on_show_can_be_deleted(visit):
    you = visit("rules/base=tavern&name=Sunday", house_rules={"Sunday": SUNDAY})
    assert "Delete" not in you.texts("button")
    you.go("rules/base=zilch&entry=500&name=Sunday")
    assert "Delete" in you.texts("button")
    you.fill("First bank", "300")
    assert "Delete" not in you.texts("button")


def test_saved_rules_are_deleted_only_on_purpose(visit):
    you = visit("rules", rules=SUNDAY, house_rules={"Sunday": SUNDAY})
    you.press("Delete")
    you.press("Cancel")
    assert list(saved(you)) == ["Sunday"]
    you.press("Delete")
    you.press("Delete them")
    assert (saved(you), "Delete" in you.texts("button")) == ({}, False)
    you.open("New game")
    you.press("Next")
    assert you.is_checked("Standard")


@pytest.mark.parametrize(
    ("route", "set_up"), [("rules", "new"), ("pad-rules", "pad/new"), ("online-rules", "online")]
)
def test_the_address_keeps_the_rules_and_where_play_leads(visit, route, set_up):
    you = visit(route)
    you.fill("First bank", "500")
    assert you.browser.route == f"{route}/base=standard&entry=500"
    you.reload()
    assert shared(you) == Rules(entry=500)
    opened = []
    you.browser.go = opened.append
    you.press("Play")
    assert (opened, you.services.settings.rules("rules")) == ([set_up], Rules(entry=500))


def test_homes_editor_leads_to_new_game_even_from_the_pads_set_up(visit):
    you = visit("pad")
    you.press("Next")
    you.press("Change these rules")
    you.press("Play")
    assert you.text("h1") == "Score pad"
    you.open("Home")
    you.press("House rules")
    you.press("Play")
    assert you.text("h1") == "New game"


def test_five_dice_keep_a_straight_and_say_what_they_lose(visit):
    you = visit("rules/base=classic")
    you.tap("#dice-5")
    assert shared(you).score([1, 2, 3, 4, 5]) == shared(you).score([2, 3, 4, 5, 6]) == 2500
    assert (you.count("#option-low_straight"), you.count("details #option-low_straight")) == (1, 0)
    assert "combinations of six dice cannot" in you.text(".rule:has(#dice-5)")
    you.tap("#dice-6")
    assert shared(you) == Rules.preset("classic")


def test_the_number_of_dice_leaves_short_straights_that_were_set(visit):
    you = visit("rules/base=tavern")
    for count in (5, 6):
        you.tap(f"#dice-{count}")
        assert shared(you) == Rules(base="tavern", dice=count)


@pytest.mark.parametrize("button", ["Save", "Play"])
def test_a_new_name_alone_renames_a_saved_set(visit, button):
    you = visit("rules", rules=SUNDAY, house_rules={"Sunday": SUNDAY})
    you.fill("Name", "Monday")
    you.press(button)
    assert saved(you) == {"Monday": Rules(**SUNDAY)}


def test_a_new_name_with_other_changes_makes_another_set(visit):
    you = visit("rules", rules=SUNDAY, house_rules={"Sunday": SUNDAY})
    you.fill("Target", "2000")
    for name in ("Quik", "Quick"):
        you.fill("Name", name)
        you.press("Save")
    assert saved(you) == {"Sunday": Rules(**SUNDAY), "Quick": Rules(**SUNDAY, target=2000)}


def test_naming_a_friends_rules_leaves_ones_own_of_the_same_name(visit):
    you = visit("rules/base=greed&name=Sunday", house_rules={"Sunday": SUNDAY})
    you.fill("Name", "Theirs")
    you.press("Save")
    assert list(saved(you)) == ["Sunday", "Theirs"]


def test_picking_among_many_saved_sets_builds_no_scoring_table(visit):
    sets = {f"Set {n}": {"straight": 50 * n, "min_bank": 350} for n in range(20)}
    you = visit("new/rules", house_rules=sets)
    built = scoring_for.cache_info().misses
    you.press("Set 7")
    assert (you.is_checked("Set 7"), scoring_for.cache_info().misses) == (True, built)
