"""Mangled input is read or refused clearly, in bounded time and memory.

FARKLE_FUZZ=100 tries a hundred times as many inputs.
"""

import json
import os
import random
import re
import signal
import tracemalloc
import zlib
from base64 import urlsafe_b64encode
from collections import Counter
from contextlib import contextmanager

import pytest
from memory_storage import MemoryStorage
from play.online.friends import HashSigner, World
from play.online.network import Network
from saved_data import fixture
from soak import size

from farkle import Record
from farkle.engine.errors import FarkleError
from farkle.play import backup
from farkle.play.backup.online_games import taking_in
from farkle.play.online.earlier.filing import filing
from farkle.play.online.envelope import Envelope
from farkle.play.online.proof import first_false_throw, irregularities
from farkle.play.online.saved import load_all
from farkle.play.online.session import Session
from farkle.play.pad.match import Pad
from farkle.play.stats import rating
from farkle.play.stats import results as stats
from farkle.play.stats.fairness import fairness
from farkle.play.stats.history import History
from farkle.play.storage.house_rules import saved_rules, to_toml
from farkle.play.storage.settings import Settings
from farkle.play.storage.shelf import Shelf
from farkle.play.storage.store import Store
from farkle.play.text.rule_links import from_link, to_link
from farkle.play.text.typed import read_text
from farkle.strategy.slices import finish
from farkle.tools import ToolError
from farkle.tools.rule_files import load_rules

TIMES = int(os.environ.get("FARKLE_FUZZ", "1"))
# Processor time, which a busy machine does not stretch. It stops a runaway, and measures nothing.
MOST_SECONDS = 10
MOST_BYTES = 50_000_000
LONGEST_ERROR = 600

SCRAPS = [
    *"0169-+.,;:=&%#\"'()[]{}\\ \t\n\r\0\x85\u2028\ufeff\ud800²٣İſK🎲",
    *("%00", "%ff", "%ed%a0%80", "\\ud800", "1e999", "nan", "true", "null", "0x10", "1_0"),
    *("keep", "bank", "carry", "farkle", "score 50", "(hard)", "(haſd)", "name=", "base="),
    *("9" * 30, "9" * 1500, "9" * 5000, " " * 1900, '"' * 901, "[" * 3000, "a." * 500),
]
LINES = [
    *("Mode: online", "Mode: pad", "You: 2", "You: 9", "Left: 1 2 3", "Void: yes", "Keys: hard"),
    *("Abandoned: yes", "Id:", "Started: ?", "Selected: 9 1", "Entering: 1234567", "Farkle 1"),
    *("Covered: 1/1 9/9 0/0 ²/1", "Retaken: 1/x", "Rebuilt: x", "Keys: - -", "Throwers b: 9+9"),
    *("Chains: a/1/b", "Rounds: zzz", 'Rules name: "x"', "Note: " + "(" * 1990),
]
VALUES = [None, True, -1, 10**30, 1.5, float("nan"), "", "\ud800", "x" * 99, [], [[]], {}, {"": {}}]
RECORDS = [fixture(f"{name}.txt") for name in ("table", "pad", "online-record")]
RECORDS.append(fixture("online-as-shown.txt", 2))
STORED_GAME = fixture("online-session.json", 2)
LINK = fixture("rule-link.txt")


def mangled(rng, text):
    for _ in range(rng.choice([1, 1, 1, 2, 5])):
        at, other = rng.randint(0, len(text)), rng.randint(0, len(text))
        words = list(re.finditer(r"\w+", text))
        match rng.randrange(7):
            case 0:
                text = text[:at]
            case 1:
                text = text[:at] + text[at + rng.randint(1, 20) :]
            case 2:
                text = text[:at] + text[other : other + 60] * rng.choice([1, 1, 300]) + text[at:]
            case 3 if words:
                word = rng.choice(words)
                swap = rng.choice(
                    [*SCRAPS, *(str(50 * n) for n in range(40)), rng.choice(words)[0]]
                )
                text = text[: word.start()] + swap + text[word.end() :]
            case 4 if "\nSeats" in text:
                text = text.replace("\nSeats", f"\n{rng.choice(LINES)}\nSeats", 1)
            case _:
                text = text[:at] + rng.choice(SCRAPS) + text[at + rng.randint(0, 1) :]
    return text


def mangled_value(rng, value):
    """The same JSON with one part changed, so that it gets past the syntax."""
    if isinstance(value, dict | list) and value and rng.random() < 0.9:
        value = value.copy()
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = mangled_value(rng, value[key])
        return value
    return (
        mangled(rng, value) if isinstance(value, str) and rng.random() < 0.8 else rng.choice(VALUES)
    )


def mangled_json(rng, text):
    if rng.random() < 0.2:
        return mangled(rng, text)
    return json.dumps(mangled_value(rng, json.loads(text)))


def as_file(rng, text):
    return text.encode(rng.choice(["utf-8", "utf-8", "utf-16", "cp1252"]), "replace")


def a_record(rng, _folder):
    record = Record.from_text(mangled(rng, rng.choice(RECORDS)))
    assert Record.from_text(record.to_text()) == record


def a_backup(rng, _folder):
    whole = json.loads(fixture("backup.json"))
    whole = json.dumps({**whole, "games": RECORDS[2:]})
    text = mangled_json(rng, whole) if rng.random() < 0.6 else mangled(rng, rng.choice(RECORDS))
    store = Store(Shelf(MemoryStorage()))
    settings = Settings(store.shelf)
    parcels = [backup.Parcel(), backup.Parcel()]
    list(backup.reading(read_text(as_file(rng, text)), parcels[0]))
    try:
        list(backup.reading(whole, parcels[1]))
        for parcel in rng.sample(parcels, 2):
            finish(backup.merging(parcel, store, settings))
        use_everything(store, settings)
    except FarkleError as error:
        pytest.fail(f"refused after it had begun to be stored: {error}")


def use_everything(store, settings):
    store.shelf.on_set_aside = lambda *told: pytest.fail(f"stored, then unreadable: {told}")
    history = History(store)
    finish(history.reading())
    finish(history.catching_up())
    finish(rating.rating_all(history.entries))
    history.save()
    games = [entry.summary for entry in history.entries]
    assert stats.results(games).games <= len(games)
    stats.against(games), stats.turns(games), fairness(game.your_dice for game in games)
    for game_id in store.finished_ids():
        first_false_throw(store.finished(game_id)), irregularities(store.finished(game_id))
    store.load("table"), store.load("pad"), settings.seats("seats")
    for rules in (settings.rules("rules"), *saved_rules(settings).values()):
        assert from_link(to_link(rules)) == rules


def a_link(rng, _folder):
    rules = from_link(mangled(rng, LINK))
    assert from_link(to_link(rules)) == rules


def a_rule_file(rng, folder):
    path = folder / "rules.toml"
    path.write_bytes(as_file(rng, mangled(rng, to_toml(from_link(LINK)))))
    rules = load_rules(str(path))
    assert from_link(to_link(rules)) == rules


def typed_points(rng, _folder):
    pad = Pad(Record.from_text("Farkle 1\nRules: standard\nSeats: Ann, Bo"), Record.to_text)
    pad.enter_points(mangled(rng, rng.choice(["350", "1,500", " 12 000"])))
    assert pad.game.totals[0] % 50 == 0


class Gullible(HashSigner):
    """Lets mangled logs past their signatures, as if a modified page had signed them."""

    def verify(self, *_):
        return True


def an_earlier_online_game(rng, _folder):
    saved = json.loads(fixture("online-session.json"))
    if rng.random() < 0.6:
        text = json.dumps({**saved, "mine": mangled_json(rng, saved["mine"])})
    else:
        text = mangled_json(rng, json.dumps(saved))
    store = Store(Shelf(MemoryStorage({"farkle:online": text})))
    finish(filing(store, "online", 2e9, lambda level, count: [level] * count))
    if not store.finished_ids() and (keys := store.shelf.keys("unreadable:")):
        assert [*map(store.shelf.get, keys)] == [text]
        raise ToolError("It is set aside.")
    use_everything(store, Settings(store.shelf))


def a_stored_online_game(rng, _folder):
    device = World().device()._replace(signer=Gullible())
    try:
        finish(taking_in(mangled_json(rng, STORED_GAME), device))
    except ValueError as error:
        if not isinstance(error, FarkleError) and "not an online game" not in str(error):
            raise
        assert device.shelf.keys("") == []
        raise ToolError(error) from error
    session = Session(*load_all(device.shelf), device)
    finish(session.view.updating())
    session.attend()


def a_link_to_a_game(rng, _folder):
    body = json.dumps(["", "", json.loads(STORED_GAME)["logs"]])
    is_inside = rng.random() < 0.8
    packed = zlib.compress(as_file(rng, mangled_json(rng, body) if is_inside else body))
    text = "3-" + urlsafe_b64encode(packed).decode().rstrip("=")
    envelope = Envelope.from_text(text if is_inside else mangled(rng, text))
    session = Session.watch(World().device()._replace(signer=Gullible()), envelope)
    assert Envelope.from_text(session.envelope().to_text()).logs.to_json() == session.logs.to_json()


TRIALS = {
    a_record: 400,
    a_backup: 100,
    a_link: 500,
    a_rule_file: 300,
    typed_points: 500,
    an_earlier_online_game: 100,
    a_stored_online_game: 200,
    a_link_to_a_game: 200,
}


@contextmanager
def bounded(*, in_memory):
    def runaway(*_):
        pytest.fail(f"still going after {MOST_SECONDS} s")

    timed = hasattr(signal, "setitimer")  # Not on Windows.
    if timed:
        before = signal.signal(signal.SIGVTALRM, runaway)
        signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS)
    if in_memory:
        tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < MOST_BYTES
    finally:
        tracemalloc.stop()
        if timed:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            signal.signal(signal.SIGVTALRM, before)


@pytest.mark.parametrize("trial", TRIALS)
@pytest.mark.slow
def test_mangled_input_is_read_or_clearly_refused(trial, tmp_path):
    outcomes = Counter()
    for seed in range(TRIALS[trial] * TIMES // size(2, 1)):
        try:
            # Tracing memory is slow, so only some inputs are traced.
            with bounded(in_memory=seed % 5 == 4):
                try:
                    trial(random.Random(seed), tmp_path)
                    outcomes["read"] += 1
                except (FarkleError, ToolError) as error:
                    outcomes["refused"] += 1
                    length = len(str(error).replace(str(tmp_path), ""))
                    assert 10 < length < LONGEST_ERROR, str(error)[:200]  # noqa: PT017
        except BaseException as error:
            error.add_note(f"Seed {seed}")
            raise
    assert min(outcomes["read"], outcomes["refused"]) > outcomes.total() / 50, outcomes


@pytest.mark.parametrize("seed", range(size(4, 40) * TIMES))
def test_whatever_a_relay_says_the_next_move_arrives(seed):
    rng = random.Random(seed)
    with bounded(in_memory=False), Network(relays=2) as net:
        ann, ben = net.game()
        url, relay = next(iter(net.relays.items()))
        event = dict(next(iter(relay.events.values())))
        frames = ["EVENT", "games", event], ["OK", event["id"], False, "x"], ["CLOSED", "games", ""]
        for frame in rng.choices(frames, (8, 1, 1), k=100):
            event["id"] = rng.randbytes(32).hex()
            ben.courier.relays.heard(url, mangled_json(rng, json.dumps(frame)))
        ann.move()
        net.wait_until(lambda: ben.session.view.game.throws)
        assert ben.session.view.game == ann.session.view.game
