"""Playing in each language, and changing from one to another."""

import pytest
from bot_games import as_stored, bot_game
from fake_browser import LANGUAGES
from typed_games import saved_game

from farkle import Record, Seat
from farkle.ui.routes import ROUTES
from farkle.ui.table.local import first_game

ARGUMENTS = {"review": "game00001", "retry": "game00001"}
YOU_AND_BADGER = (Seat("You"), Seat("Badger", "medium"))
DU_UND_DACHS = (Seat("Du"), Seat("Dachs", "medium"))


def choose(you, language):
    you.tap("#menu")
    you.press(LANGUAGES[language]["app.language_name"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_whole_game_and_every_route(visit, language):
    words = LANGUAGES[language]
    game = saved_game(rules="tavern", target=2000, seats=YOU_AND_BADGER)
    you = visit(game=game, stored=as_stored([bot_game(1, rules="tavern")]), speed="instant")
    choose(you, language)
    assert you.text("#roll").startswith(words["table.roll"])
    record = you.play_to_the_end()
    you.wait_until(lambda: you.count(".result-card[data-done]"))
    assert you.text("#rematch") == words["table.rematch"]
    assert record.game.over
    for route in ROUTES:
        you.go(f"{route}/{ARGUMENTS.get(route, '')}".rstrip("/"))
        you.wait(5)
        assert you.browser.route.startswith(route)
        assert you.attribute("#menu", "aria-label") == words["menu.title"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_example_of_a_record_can_be_imported(language):
    assert Record.from_text(LANGUAGES[language]["data.example"]).game.turns == 1


def test_a_title_made_from_part_of_a_sentence_begins_with_a_capital(visit):
    you = visit("pad", stored={"pad": saved_game("score 350", seats=(Seat("Ann"), Seat("Ben")))})
    choose(you, "es")
    you.tap("#turn-0")
    assert you.text("#dialog-title") == "El turno de 350 de Ann en la ronda 1"


@pytest.mark.parametrize("separator", ["", ",", ".", " ", "\u00a0", "\u202f", "’"])
def test_points_can_be_typed_as_any_locale_writes_them(visit, separator):
    typed = f"1{separator}500"
    you = visit("pad", stored={"pad": saved_game(seats=(Seat("Ann"), Seat("Ben")))})
    you.fill("Points this turn", typed)
    you.press("+50")
    you.press("Bank")
    assert you.record("pad").game.totals == (1550, 0)
    you.go("position")
    you.fill("Your total", typed)
    assert not you.count("[aria-invalid=true]")
    you.go("rules")
    you.fill("First bank", typed)
    you.press("Play")
    you.press("Start game")
    assert you.record().game.rules.entry == 1500


def test_a_language_that_does_not_arrive_changes_nothing_and_can_be_tried_again(visit):
    you = visit(game=saved_game("score 500", "farkle", seats=YOU_AND_BADGER))
    before = you.stored("settings"), you.stored("table")
    you.browser.missing_files.add("languages/de.json")
    choose(you, "de")
    assert you.text(".notice").startswith("That language could not be loaded.")
    assert (you.stored("settings"), you.stored("table")) == before
    you.browser.missing_files.clear()
    choose(you, "de")
    assert you.services.settings.get("language", "") == "de"
    assert not you.count(".notice")


def test_stock_names_follow_the_language_and_typed_names_stay(visit):
    you = visit("new")
    you.press("Add a player")
    you.fill("Name of player 3", "Fox")
    you.press("Start game")
    you.roll("112346")
    game = you.record().game
    choose(you, "de")
    assert (you.texts("#seats .name"), you.record().game) == (["Spieler 1", "Dachs", "Fox"], game)
    you.go("new")
    assert you.attributes(".line-up .field", "value") == ["", "", "Fox"]


def test_a_finished_game_is_not_rewritten(visit):
    you = visit(game=saved_game("score 10000", "farkle", seats=YOU_AND_BADGER))
    before = you.stored("table")
    choose(you, "de")
    assert you.stored("table") == before


def test_a_series_and_the_statistics_take_in_games_from_another_language(visit):
    def won(seats, number, last):
        text = saved_game("score 10000", *last, seats=seats)
        return text.replace("\n\n", f"\nId: {number}\nStarted: 2026-01-0{number}T12:00:00Z\n\n", 1)

    stored = {"game:1": won(DU_UND_DACHS, 1, ["farkle"])}
    you = visit(game=won(YOU_AND_BADGER, 2, []), stored=stored, speed="instant")
    you.wait_until(lambda: you.count(".result-card[data-done]"))
    assert you.text(".series") == "2–0 You lead the series"
    you.go("stats")
    you.wait_until(lambda: you.count("[data-done=all]"))
    assert you.text(".my-record h2") == "You have won 2 of 2 games"
    assert you.texts("table .name") == ["Badger (Medium)"]


def test_a_change_of_language_on_a_result_reaches_the_rematch_and_the_history(visit):
    you = visit("new", language="es")
    choose(you, "es")
    you.services.store.begin("table", first_game(0))
    you.go("table")
    you.do(lambda: you.page.screen.match.move_to(you.record().game.tally(10_000).tally(0)))
    assert "Seats: You, Badger (medium)" in you.stored("table")
    choose(you, "de")
    you.do(you.services.dialogs.close)
    you.wait_until(lambda: you.count(".result-card[data-done]"))
    assert you.texts(".standings .name") == ["Du", "Dachs"]
    you.tap("#rematch")
    assert you.texts("#seats .name") == ["Dachs", "Du"]
    you.go("stats")
    you.wait_until(lambda: you.count("[data-done=all]"))
    assert "Dachs" in you.text(".past-games")


def test_unnamed_players_in_any_language_stay_out_of_the_family_table(visit):
    lines_up = [("Player 1", "Ann"), ("Jugador 1", "Ann"), ("Du", "Spieler 2")]
    games = [saved_game("score 10000", "farkle", seats=[*map(Seat, each)]) for each in lines_up]
    you = visit("home", stored={f"game:{n}": text for n, text in enumerate(games)})
    you.press("Family table")
    choose(you, "fr")
    you.wait_until(lambda: you.count("tbody tr"))
    assert you.texts("tbody tr > :first-child") == ["Du", "Ann"]
