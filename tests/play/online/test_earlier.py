"""Sessions that the releases with protocols 1 and 2 left in storage."""

import json

import pytest
from memory_storage import MemoryStorage
from saved_data import fixture, profile

from farkle import Record
from farkle.play.online.earlier import search
from farkle.play.online.earlier.filing import filing
from farkle.play.online.proof import first_false_throw
from farkle.play.stats.summary import summarising
from farkle.play.storage.shelf import Shelf
from farkle.play.storage.store import Store
from farkle.strategy.bots import BOTS
from farkle.strategy.slices import finish

RELEASES = ["f92b561", "f923f79"]
MUCH_LATER = 2e9
WITH_OWL = profile("f923f79", "online-guest")["online"]


def situation(name, release="f923f79"):
    return json.loads(fixture("online-situations.json", f"1-{release}"))[name]


def storage_with(session, **options):
    return MemoryStorage({"farkle:online": session}, **options)


def start(storage, now=MUCH_LATER, key="online"):
    """What a visit tells the player of."""
    return finish(filing(Store(Shelf(storage)), key, now, lambda level, count: [level] * count))


def only_game(storage):
    (text,) = (text for key, text in storage.items.items() if key.startswith("farkle:game:"))
    return Record.from_text(text)


def filed(session):
    start(storage := storage_with(session))
    assert len(storage.items) == 1
    record = only_game(storage)
    assert first_false_throw(record) is None
    return record


def result(record):
    summary = finish(summarising(record))
    return summary.result, summary.rated, summary.winners


def assert_as_shown(record, text):
    shown = Record.from_text(text)
    assert record.game == shown.game
    for header in ("Id", "You", "Keys", "Left", "Board", "Chains", "Rounds"):
        assert record.notes.get(header) == shown.notes.get(header)


def play_owl_as(monkeypatch, level):
    def favourite(game, _):
        yield
        return BOTS[level](game)

    monkeypatch.setattr(search, "_favourite", favourite)


def with_mine(session, old, new):
    saved = json.loads(session)
    assert old in saved["mine"]
    return json.dumps({**saved, "mine": saved["mine"].replace(old, new)})


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("who", ["creator", "guest"])
def test_an_unfinished_game_with_owl_has_all_its_moves_and_no_result(release, who):
    record = filed(profile(release, f"online-{who}")["online"])
    assert record.game == Record.from_text(fixture("online-as-shown.txt", f"1-{release}")).game
    assert (record.notes["Rebuilt"], result(record)) == ("exactly", ("", False, []))


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("owl", ["fox", "medium"])
def test_the_totals_are_found_however_owl_plays_today(monkeypatch, release, owl):
    shown = Record.from_text(fixture("online-as-shown.txt", f"1-{release}")).game
    play_owl_as(monkeypatch, owl)
    record = filed(profile(release, "online-guest")["online"])
    assert record.notes["Rebuilt"] == "exactly"
    assert [after.totals for *_, after in record.game.replay()] == [
        after.totals for *_, after in shown.replay()
    ]


def test_that_needs_the_runners_up(monkeypatch):
    play_owl_as(monkeypatch, "medium")
    monkeypatch.setattr(search, "_SLACKS", (0,))
    start(storage := storage_with(WITH_OWL))
    assert only_game(storage).notes["Rebuilt"] != "exactly"


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("name", ["handover", "resignation", "open vote"])
def test_a_game_that_somebody_left_counts_against_nobody(release, name):
    record = filed(situation(name, release)["online"])
    assert_as_shown(record, situation(name, release)["shown"])
    assert result(record) == ("", False, [])


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("name", ["over", "voted out"])
def test_a_game_that_had_ended_stays_as_it_was_filed_or_else_is_filed_now(release, name):
    session, shown = situation(name, release).values()
    assert_as_shown(filed(session), shown)
    if name == "over":
        assert result(filed(session)) == result(Record.from_text(shown))
    games = {f"farkle:game:{Record.from_text(shown).notes['Id']}": shown}
    storage = MemoryStorage({"farkle:online": session, **games})
    assert (start(storage), storage.items) == (None, games)


@pytest.mark.parametrize("release", RELEASES)
def test_a_lobby_leaves_no_game(release):
    storage = storage_with(situation("lobby", release)["online"])
    assert (start(storage).record, storage.items) == (None, {})


def test_a_session_that_an_old_tab_may_be_playing_is_left_as_it_is_and_told_of_once():
    now, storage = json.loads(WITH_OWL)["sent_at"] + 60, storage_with(WITH_OWL)
    assert start(storage, now).record == only_game(storage)
    assert (start(storage, now), storage.items["farkle:online"]) == (None, WITH_OWL)
    assert (start(storage), len(storage.items)) == (None, 1)


def test_what_an_old_tab_plays_meanwhile_is_not_removed():
    storage = storage_with(WITH_OWL)
    work = filing(Store(Shelf(storage)), "online", MUCH_LATER, lambda *_: ["Owl"])
    next(work)
    later = storage.items["farkle:online"] = WITH_OWL + " "
    finish(work)
    assert storage.items["farkle:online"] == later


def test_the_session_stays_until_there_is_room_for_its_game():
    storage = storage_with(WITH_OWL, room=len(WITH_OWL) + 100)
    game = start(storage).record.game
    assert storage.items == {"farkle:online": WITH_OWL}
    storage.room *= 2
    start(storage)
    assert (only_game(storage).game, len(storage.items)) == (game, 1)


def test_where_no_hash_fits_the_record_says_so(monkeypatch):
    monkeypatch.setattr(search, "_SLACKS", (0, 2))
    record = filed(WITH_OWL.replace("c2bdbd932884", "000000000000"))
    assert (record.notes["Rebuilt"], record.game.throws) == ("roughly", 28)


def test_where_a_move_cannot_fit_the_moves_before_are_filed_and_the_session_is_kept(monkeypatch):
    monkeypatch.setattr(search, "_SLACKS", (0, 2))
    session = with_mine(WITH_OWL, "21 move 155b", "21 move 666666b")
    start(storage := storage_with(session))
    record = only_game(storage)
    assert (record.notes["Rebuilt"], first_false_throw(record)) == ("partly", None)
    assert record.game.throws > 10
    (key,) = (key for key, text in storage.items.items() if text == session)
    before = dict(storage.items)
    assert key.startswith("farkle:unreadable:")
    assert (start(storage, key=key.removeprefix("farkle:")), storage.items) == (None, before)
