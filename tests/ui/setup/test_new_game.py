"""New game: the seats, the rules, and starting."""

import pytest
from pseudo_language import revealed
from typed_games import YOU_AND_MEDIUM, saved_game

from farkle import Record, Rules, Seat
from farkle.engine.options import PRESETS
from farkle.play.backup import write_backup
from farkle.play.stats.history import History

AWKWARD = '<b>Zoë, "Jr" (hard) #1'


def stock_names(you):
    return you.attributes(".line-up .field", "placeholder")


def seat(you, number, who):
    you.tap(f"#seat-{number}")
    you.press(who)


def test_start_with_nothing_changed_gives_you_and_badger(visit):
    you = visit("new")
    assert (you.text("h1"), revealed(you.page.title)) == ("New game", "New game · Farkle")
    assert you.text(".footer small") == "Standard · 10,000"
    you.press("Start game")
    assert you.browser.route == "table"
    assert you.record().seats == (Seat("You"), Seat("Badger", "medium"))


def test_friends_pass_and_play_under_names_that_stay_text(visit):
    you = visit("new", speed="fast")
    you.fill("Name of player 1", AWKWARD)
    seat(you, 2, "A person")
    you.fill("Name of player 2", " Ben ")
    you.press("Add an animal")
    you.press("Badger")
    you.press("Next")
    you.press("Tavern")
    you.press("Start game")
    assert f"{AWKWARD}’s turn." in you.status
    you.reload()
    record = you.play_to_the_end()
    assert record.seats == (Seat(AWKWARD), Seat("Ben"), Seat("Badger", "medium"))
    assert record.game.rules == Rules.preset("tavern")
    for place in ("#seats", "#log", ".result-card"):
        assert AWKWARD[:8] in you.text(place)
    you.open("New game")
    assert you.attributes(".line-up .field", "value") == [AWKWARD, "Ben", ""]
    you.press("Next")
    assert you.is_checked("Tavern")


def test_unnamed_seats_get_names_that_suit_the_table(visit):
    you = visit("new")
    assert stock_names(you) == ["You", "Badger"]
    you.press("Add a player")
    assert stock_names(you) == ["Player 1", "Badger", "Player 3"]
    seat(you, 1, "Fox")
    seat(you, 3, "Tortoise")
    you.fill("Name of player 3", "   ")
    you.press("Add an animal")
    you.press("Badger")
    you.press("Start game")
    levels = {"Fox": "fox", "Badger 1": "medium", "Tortoise": "tortoise", "Badger 2": "medium"}
    assert you.record().seats == tuple(Seat(*each) for each in levels.items())


@pytest.mark.parametrize("names", [["Amber", "Jade"], ["Computer", "Ivory"], ["Ann", "Ann"]])
def test_every_typed_name_is_kept(visit, names):
    you = visit("new")
    for number, name in enumerate(names, 1):
        you.fill(f"Name of player {number}", name)
    you.press("Start game")
    assert len({each.name for each in you.record().seats}) == 2
    you.reload("new")
    assert you.attributes(".line-up .field", "value") == names


def test_an_old_line_up_keeps_its_people_and_gets_the_animals(visit):
    you = visit("new", seats=[["Amber", None], ["Ivory", "easy"], ["Robo", "hard"]])
    you.press("Start game")
    assert [each.name for each in you.record().seats] == ["Amber", "Magpie", "Robo"]


@pytest.mark.parametrize(("route", "slot"), [("new", "table"), ("pad/new", "pad")])
def test_one_thing_is_asked_at_a_time_and_back_loses_nothing(visit, route, slot):
    you = visit(route)
    you.fill("Name of player 1", "Ann")
    you.press("Next")
    assert (you.count(".option"), you.count("details .option")) == (len(PRESETS), len(PRESETS) - 3)
    you.press("Zilch")
    you.press("Next")
    assert you.texts(".option strong") == ["2,000", "5,000", "10,000"]
    you.press("2,000")
    you.back()
    assert (you.is_checked("Zilch"), you.count("details[open]")) == (True, 1)
    you.back()
    assert you.value_of("Name of player 1") == "Ann"
    assert you.text(".footer small") == "Zilch · 2,000"
    you.press("Start game")
    rules = you.record(slot).game.rules
    assert (rules.base, rules.target) == ("zilch", 2000)


def test_a_rule_set_keeps_its_own_target_on_offer(visit):
    you = visit("new/length", rules={"base": "tavern", "target": 2000})
    assert you.texts(".option strong") == ["2,000", "4,000", "5,000", "10,000"]


@pytest.mark.parametrize(
    ("link", "names"), [("fox", ["You", "Fox"]), ("friends", ["Player 1", "Player 2"])]
)
def test_a_link_sets_the_line_up(visit, link, names):
    you = visit(f"new/{link}")
    assert (stock_names(you), you.browser.route) == (names, "new")


def test_a_table_has_up_to_four_seats_and_any_can_be_removed(visit):
    you = visit("new")
    assert you.count(".line-up .bare") == 1
    you.press("Add a player")
    you.press("Add a player")
    assert you.count("#add-seat") == 0
    for number, name in enumerate(("Ann", "Ben", "Cy", "Di"), 1):
        you.fill(f"Name of player {number}", name)
    you.press("Remove player 2")
    you.press("Remove player 1")
    assert you.attributes(".line-up .field", "value") == ["Cy", "Di"]
    assert (you.count(".line-up .bare"), you.count("#add-seat")) == (2, 1)


def test_the_seats_survive_a_visit_to_the_editor(visit):
    you = visit("new")
    you.fill("Name of player 1", "Ann")
    seat(you, 2, "Owl")
    you.press("Next")
    you.press("Zilch")
    you.press("Change these rules")
    assert (you.browser.route, you.value_of("Start from")) == ("rules/base=zilch", "zilch")
    you.press("Play")
    assert you.value_of("Name of player 1") == "Ann"
    assert stock_names(you)[1] == "Owl"


@pytest.mark.parametrize(
    ("seats", "shown"), [([["Fox", "fox"]], 2), ([["Ann", None]] * 8, 4), ([["Ann", "wizard"]], 2)]
)
def test_odd_stored_seats_still_make_a_table(visit, seats, shown):
    you = visit("new", seats=seats)
    you.press("Start game")
    assert len(you.record().seats) == shown


def test_the_players_own_rules_come_before_every_preset(visit):
    sunday = {"base": "zilch", "entry": 500}
    you = visit("new/rules", house_rules={"Sunday": sunday}, rules={"target": 5000, "entry": 50})
    assert you.texts(".option strong")[:3] == ["Sunday", "House rules", "Standard"]
    assert you.texts(".option small")[:2] == [
        "Zilch, with one change.",
        "Standard, with 2 changes.",
    ]
    assert (you.count(".option"), you.is_checked("House rules")) == (len(PRESETS) + 2, True)
    you.press("Sunday")
    you.press("Start game")
    assert you.attribute("#rules", "title") == "Sunday · 10,000"


def test_a_game_in_progress_is_abandoned_only_on_purpose(visit):
    you = visit("new", game=saved_game("112456"))
    before = you.stored("table")
    for answer in ("Keep it", "Close"):
        you.press("Start game")
        assert "Abandon this game?" in you.text("dialog")
        you.press(answer)
        assert (you.browser.route, you.stored("table")) == ("new", before)
    you.press("Start game")
    you.press("Abandon it")
    assert (you.browser.route, you.record().game.events) == ("table", ())
    [kept] = you.stored_keys("game:")
    assert Record.from_text(you.stored(kept)).notes["Abandoned"] == "yes"


@pytest.mark.parametrize("route", ["new", "new/rules", "new/length", "pad/new"])
def test_start_is_the_gold_button_at_every_step(visit, route):
    [gold] = visit(route).texts("main .primary")
    assert gold.startswith("Start game")


def results_in_history(you):
    history = History(you.services.store)
    list(history.reading())
    list(history.catching_up())
    return [(entry.summary.result, entry.summary.rated) for entry in history.entries]


@pytest.mark.parametrize(
    ("game", "is_loss"),
    [
        (saved_game("112456"), False),
        (saved_game("223466", "score 500"), False),
        (saved_game("223466", "score 500", "112456"), True),
        (saved_game("score 500", "223466", "score 500", seats=YOU_AND_MEDIUM[::-1]), False),
        (saved_game("score 500", "223466", "farkle", "223466", seats=YOU_AND_MEDIUM[::-1]), True),
    ],
)
def test_abandoning_is_a_loss_only_from_the_players_second_turn(visit, game, is_loss):
    you = visit("new", game=game)
    you.press("Start game")
    assert ("counts as a loss" in you.text("dialog")) == is_loss
    you.press("Abandon it")
    assert results_in_history(you) == [("loss", True) if is_loss else ("", False)]


def test_a_short_game_that_an_earlier_release_abandoned_is_still_a_loss(visit):
    text = saved_game("112456").replace("Seats:", "Id: one\nAbandoned: yes\nSeats:")
    assert results_in_history(visit("new", stored={"game:one": text})) == [("loss", True)]


def test_a_short_game_is_no_loss_in_a_backup_but_counts_once_it_is_resumed(visit):
    you, other = visit("new", game=saved_game("112456")), visit("stats")
    you.press("Start game")
    you.press("Abandon it")
    store = you.services.store
    other.upload(write_backup(store, you.services.settings).encode())
    other.wait_until(lambda: other.stored_keys("game:"))
    assert results_in_history(other) == [("", False)]
    store.resume(store.finished(*store.finished_ids()))
    assert you.record().notes.keys() == {"Id"}
