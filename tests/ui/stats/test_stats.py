"""My Stats, and backups going out and coming in."""

import pytest
from bot_games import as_stored, bot_game
from fake_browser import FakeFile
from typed_games import saved_game

from farkle.play.backup import LARGEST_FILE
from farkle.play.stats import history

GAMES = [
    bot_game(1, rules="tavern"),
    bot_game(2, opponents=["easy"], rules="tavern"),
    bot_game(3, rules="tavern", Assisted="yes"),
]


def shown_stats(you):
    you.wait_until(lambda: you.count("[data-done=all]"))
    you.learn_names()
    return you.text(".stats .columns")


def backup_of(you):
    you.press("Download a backup")
    return you.browser.downloads["farkle-backup-2027-01-01.json"].encode()


@pytest.fixture
def veteran(visit):
    you = visit("stats", stored=as_stored(GAMES))
    shown_stats(you)
    return you


def test_with_no_games_there_is_a_way_to_the_table(visit):
    you = visit("stats")
    assert shown_stats(you).startswith("Finish a game")
    assert you.browser.fetched == []
    you.press("Back to the table")
    assert you.is_enabled("Roll")


def test_the_figures_add_up_the_stored_games(veteran):
    wins = sum(record.game.winners == (0,) for record in GAMES)
    assert veteran.text(".my-record h2") == f"You have won {wins} of 3 games"
    for words in (
        "after 2 rated games",
        "On average, each choice cost you",
        "Magpie 1,325",
        "Computers: ",
    ):
        assert words in shown_stats(veteran)
    assert veteran.attributes("a.line", "href") == [f"#review/game0000{n}" for n in (3, 2, 1)]
    notes = veteran.text("a.line small")
    assert notes.endswith(", 2026 · against Computer (Medium) · Tavern · with help")


def test_a_second_visit_needs_neither_the_rating_library_nor_a_review(veteran):
    stats = shown_stats(veteran)
    assert "openskill" in veteran.browser.fetched
    veteran.reload()
    assert (shown_stats(veteran), veteran.browser.fetched) == (stats, [])


def test_without_the_rating_library_the_rest_is_shown(visit):
    you = visit(stored=as_stored(GAMES))
    you.browser.missing_files.add("openskill")
    you.go("stats")
    assert "On average, each choice cost you" in shown_stats(you)
    assert "rating could not be worked out" in you.text("#notice-no-rating")


def test_older_games_are_listed_a_page_at_a_time(visit):
    games = [bot_game(number, rules="tavern", Assisted="yes") for number in range(17)]
    you = visit("stats", stored=as_stored(games))
    shown_stats(you)
    assert (you.count("a.line"), you.count("div.card[hidden] progress")) == (5, 1)
    you.press("Older games")
    assert you.count("a.line") == 17
    assert you.attribute(you.browser.focused, "href") == "#review/game00011"
    assert "Older games" not in you.text("#page")


def test_an_unreadable_game_is_set_aside_and_the_rest_are_counted(visit):
    stored = as_stored(GAMES[2:]) | {"game:cut": GAMES[0].to_text()[:-6]}
    you = visit("stats", stored=stored)
    shown_stats(you)
    assert you.count("a.line") == 1
    assert "A copy is kept on this device" in you.text("#notice-set-aside-game")
    assert "One save could not be opened" in you.text("#page")


def test_a_backup_gives_a_fresh_device_the_same_stats(visit, veteran):
    stats, backup = shown_stats(veteran), backup_of(veteran)
    you = visit("stats")
    you.press("Import a file")
    assert you.attribute(you.browser.chooser, "type") == "file"
    you.upload(backup)
    assert (shown_stats(you), you.text("#notice-imported")) == (stats, "Imported 3 games.")
    you.upload(backup.decode().encode("utf-16"))
    assert "3 were here already" in you.text("#notice-imported")
    assert (shown_stats(you), you.browser.history) == (stats, [])


def test_a_wrong_file_is_refused_whole(visit, veteran):
    backup = backup_of(veteran)
    you = visit("stats")
    for wrong, reason in [
        (backup.replace(b" keep ", b" keep 7", 1), "Game 1 of this backup cannot be read. Line "),
        (backup.replace(b'"farkle_backup": 1', b'"farkle_backup": 4'), "from a newer Farkle"),
        (b"\x89PNG\r\n\x1a\n", "not a Farkle record"),
        (bytes(LARGEST_FILE + 1), "too big"),
    ]:
        you.upload(wrong)
        assert reason in you.text(".problem")
        assert you.count("progress:not([hidden])") == you.count("[hidden] progress")
    assert you.stored_keys("game:") == []


def test_a_file_that_cannot_be_opened_is_refused(visit, monkeypatch):
    async def fail(_file):
        raise OSError

    monkeypatch.setattr(FakeFile, "read", fail)
    you = visit("stats")
    you.upload(b"")
    assert you.text(".problem") == "Nothing was imported. The file could not be opened."


def paste(you, text):
    you.fill("Type or paste a game", text, within="details > div")
    you.press("Import this text")
    shown_stats(you)


def test_a_typed_game_is_imported_and_its_names_stay_text(visit):
    you = visit("stats")
    paste(you, "FARKLE 1\nrules: tavern\nseats: <b>Ann, Bo\n1,1,1,1,1,1 keep 111111 bank")
    you.press("<b>Ann wins")
    you.wait_until(lambda: you.count(".verdict"))
    assert you.text(".verdict h2").startswith("<b>Ann wins")


def test_an_unfinished_game_is_put_on_the_table(visit):
    you = visit("stats")
    paste(you, saved_game("112456"))
    assert "One game is not finished yet" in you.text("#notice-imported")
    you.press("Back")
    assert you.faces == "112456"


def test_a_chart_and_a_trend_wait_until_they_have_something_to_say(visit):
    games = [bot_game(n, "easy" if n < 3 else "hard", rules="tavern") for n in range(6)]
    you = visit("stats", stored=as_stored(games[:1]))
    assert "After a few more games" in shown_stats(you)
    assert you.count(".chart, .habit-bars") == 0
    you = visit("stats", stored=as_stored(games))
    assert "It is fading" in shown_stats(you)
    assert (you.count(".chart"), you.count(".habit-bars")) == (1, 1)
    assert "Your dice look fair" in you.texts("h2")


def test_a_badge_says_how_it_is_earned_and_leads_to_its_game(veteran):
    veteran.press("See all badges")
    assert veteran.count("dialog .medal") == 23
    assert "Finish 50 games." in veteran.text("dialog")
    veteran.tap("dialog a.badge-line")
    assert veteran.browser.route.startswith("review/game0000")


def test_a_flawless_game_is_found_beyond_the_latest_games(visit, monkeypatch):
    monkeypatch.setattr("farkle.play.stats.form.REVIEWED_GAMES", 1)
    you = visit("stats", stored=as_stored([bot_game(1, "hard"), bot_game(2)]))
    you.wait_until(lambda: "Flawless" in you.texts(".badge-tile[data-earned]"))


def test_a_full_storage_opens_on_the_figures_and_replays_only_the_listed_games(visit, monkeypatch):
    games = [bot_game(number, rules="tavern", Assisted="yes") for number in range(12)]
    you = visit("stats", stored=as_stored(games))
    shown_stats(you)
    storage, replayed, summarising = you.device.storage, [], history.summarising
    for name in ("history", "early-picture"):
        storage.remove(f"farkle:cache:{name}")
    storage.set("farkle:game:new", bot_game(12, rules="tavern", Assisted="yes").to_text())
    storage.room = sum(len(key) + len(text) for key, text in storage.items.items())
    you.reload()
    stats = shown_stats(you)
    assert "of 13 games" in stats
    monkeypatch.setattr(history, "summarising", lambda r: replayed.append(r) or summarising(r))
    you.reload()
    assert (shown_stats(you), len(replayed), you.stored("cache:history")) == (stats, 5, None)


def answer(you, name):
    you.wait(1)
    you.press(name, within="dialog")
    you.wait(1)


def start_deleting(you):
    you.press("Delete games")
    you.wait(1)


def test_a_game_is_deleted_after_a_backup_is_offered(visit, veteran):
    you = veteran
    start_deleting(you)
    you.tap(".past-games li:nth-child(2) button")
    assert "You lose any badge" in you.text("dialog")
    answer(you, "Download a backup")
    assert "game00002" in you.browser.downloads["farkle-backup-2027-01-01.json"]
    answer(you, "Cancel")
    assert len(you.stored_keys("game:")) == 3
    you.tap(".past-games li:nth-child(2) button")
    answer(you, "Delete")
    assert you.text("#notice-deleted") == "Deleted one game."
    assert shown_stats(you) == shown_stats(visit("stats", stored=as_stored(GAMES[::2])))


def test_older_games_are_deleted_in_bulk(visit, monkeypatch):
    monkeypatch.setattr("farkle.ui.stats.past_games._KEPT", (1,))
    you = visit("stats", stored=as_stored(GAMES), game=saved_game("112456"))
    shown_stats(you)
    start_deleting(you)
    you.press("Delete all but the latest 1")
    assert you.text("dialog h2") == "Delete 2 games?"
    answer(you, "Delete")
    assert you.attributes("a.line", "href") == ["#review/game00003"]
    assert you.record().game.dice == (1, 1, 2, 4, 5, 6)


def test_a_deleted_game_does_not_come_back_from_the_table(visit):
    you = visit("stats", stored=as_stored(GAMES), game=GAMES[0].to_text())
    shown_stats(you)
    start_deleting(you)
    you.press("Delete all")
    answer(you, "Delete")
    assert shown_stats(you).startswith("Finish a game")
    you.go("table")
    you.roll("112456")
    assert you.stored_keys("game:") == []
