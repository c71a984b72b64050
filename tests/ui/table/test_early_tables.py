"""The tables for play before Python arrives, and the script that reads them, against Python."""

import json
import random
import subprocess
from itertools import combinations_with_replacement
from pathlib import Path

import pytest
from soak import size
from typed_games import saved_game

from farkle import Game, Record, Rules, Seat
from farkle.engine.options import PRESETS
from farkle.play.games.headers import your_seat
from farkle.play.games.teams import Teams
from farkle.play.table.early import EarlyMoves
from farkle.play.table.match import Match
from farkle.play.table.selecting import Picks, best_keep, only_keep
from farkle.ui.core.nodes import Encoder
from farkle.ui.table.early.picture import picture_of
from farkle.ui.table.early.stakes import REACH
from farkle.ui.table.early.throws import throws_table
from farkle.ui.table.scene import waiting
from farkle.ui.table.state import TableState, Taps
from farkle.ui.table.view import table_view
from farkle.ui.text.phrases import Voice

pytestmark = pytest.mark.usefixtures("visit")

ODD = {"must_keep_all": True, "must_confirm": True, "instant_win": "any", "full_house": 650}
RULES = {name: Rules.preset(name) for name in PRESETS} | {"odd": Rules(**ODD)}


def digits(faces):
    return "".join(map(str, faces))


@pytest.mark.parametrize("name", size(["standard", "zilch", "five-dice", "odd"], RULES))
def test_the_table_agrees_with_the_engine_on_every_throw(name):
    rules = RULES[name].but(ending="last_round", target=50_000)
    allows, _ = throws_table(rules)
    for count in range(1, rules.dice + 1):
        before = Game.position(rules, [0, 0], turn_points=50, dice_left=count)
        for faces in combinations_with_replacement(range(1, 7), count):
            game = before.roll(faces)
            if game.over:
                assert digits(faces) not in allows["throws"]
                continue
            options, _ = allows["entries"][allows["throws"][digits(faces)]]
            kept = [game.keep(each.faces) for each in game.selections]
            assert [(*allows["keeps"][keep], *allows["hands"][hand]) for keep, hand in options] == [
                (
                    digits(g.tray[-1]),
                    g.turn_points - 50,
                    g.dice_left,
                    g.hot_dice + 2 * g.unconfirmed,
                )
                for g in kept
            ]
            assert bool(options) == (game.seat == 0)


@pytest.mark.parametrize(
    "text",
    [
        saved_game(add_to_set=True),
        saved_game(ending="exact"),
        saved_game(roll_cap=100),
        saved_game("score 500"),
        saved_game("score 10000", ending="first_to_bank"),
    ],
)
def test_where_no_table_serves_nothing_can_be_pressed(text):
    picture = picture_of(Record.from_text(text))
    assert picture["turn"] is None
    assert [node(picture["view"], name)[1]["aria_disabled"] for name in ("roll", "bank")] == [
        True
    ] * 2


def node(view, name):
    if isinstance(view, list):
        found = (node(child, name) for child in view[2])
        return view if view[1].get("id") == name else next(filter(None, found), None)
    return None


def text(view):
    return view if isinstance(view, str) else "".join(map(text, view[2]))


def seen(view):
    """All that a player takes from the table. Dice that cannot be kept have plainer words early."""
    parts = {
        name: node(view, name) for name in ("ribbon", "stake", "tray", "banner", "roll", "bank")
    }
    marks = ("data_face", "style", "data_counted", "aria_label", "aria_pressed")
    dice = [[die[1].get(mark) for mark in marks] for die in node(view, "dice")[2]]
    is_spoiled = any(pressed for *_, pressed in dice) and parts["roll"][1]["aria_disabled"]
    status = "" if is_spoiled else text(node(view, "status"))
    return (
        json.loads(json.dumps(parts).replace('[""]', "[]")),
        dice,
        status,
        bool(node(view, "take-all")),
        json.dumps(view).count('"far":'),  # The sparks.
    )


def is_out_of_reach(record, game, picks):
    """Whether the dice that are picked take the turn past the end of the tables."""
    points = game.rules.score(game.dice[place] for place in picks.selected) if picks.selected else 0
    return game.turn_points + (points or 0) > record.game.turn_points + REACH


def random_turn(record, luck, quick):
    """Some presses, each with the match as Python then has it."""
    match = Match(
        record,
        lambda record: None,
        lambda dice: luck.choices((1, 1, 2, 3, 4, 5, 5, 6), k=len(dice)),
    )
    voice, steps = Voice(match.seats, match.you), []
    while (
        match.game.turns == record.game.turns
        and not match.game.over
        and match.game.turn_points < 1000 + record.game.turn_points
        and not is_out_of_reach(record, match.game, match.picks)
    ):
        scene = waiting(match.game, voice, match.selected, mine=True)
        presses = (
            [f"die-{place}" for place in range(len(scene.dice))] + ["take-all"]
            if scene.live
            else []
        )
        presses += ["roll"] * 5 * bool(scene.roll.choice)
        presses += ["bank"] * bool(scene.bank.choice and scene.bank.choice.bank)
        press, thrown = luck.choice(presses), len(match.game.events)
        if press == "take-all":
            match.select_best()
        elif press.startswith("die"):
            match.tap(int(press[-1]), quick=quick)
        else:
            match.play(getattr(scene, press).choice)
            match.select(only_keep(match.game) if quick else ())
        rolls = [event.faces for event in match.game.events[thrown:] if hasattr(event, "faces")]
        steps.append(([press, rolls[-1] if press == "roll" else ()], match.game, match.picks))
    return steps


def in_the_script(record, turns, quick=True, stored=None):
    """The moves and the view after each press of each turn."""
    allows, words = throws_table(record.game.rules)
    tables = picture_of(record) | {"allows": allows, "words": words}
    asked = json.dumps([tables, quick, turns, stored or {}])
    script = ["node", Path(__file__).with_name("early_turns.mjs")]
    answer = subprocess.run(script, input=asked, capture_output=True, text=True, check=True)
    return json.loads(answer.stdout)


def test_a_press_of_bank_that_an_earlier_release_left_does_not_bank_the_next_selection():
    stored = {"faces": [4, 1, 4, 4, 2, 6], "selected": [4], "press": "bank"}
    [[(early, _)]] = in_the_script(Record.from_text(saved_game()), [[["take-all"]]], stored=stored)
    assert (early["selected"], early.get("press")) == ([0, 1, 2, 3], None)


TEAMS = Seat("Ann & Ben"), Seat("Cy & Di")
GAMES = [
    saved_game(),
    saved_game("score 9000", "score 10200"),
    saved_game("512344 keep 5", "51555"),
    saved_game("farkle", "farkle", "farkle", "farkle", rules="zilch"),
    saved_game("score 9700", "farkle", rules="hot-dice", ending="first_to_bank"),
    saved_game("farkle", "155566 keep 555 bank", rules="greed"),
    saved_game(rules="five-dice", entry=350),
    saved_game(**ODD | {"instant_win": "none"}),
    saved_game("farkle", "farkle", seats=TEAMS).replace("\n\n", "\nTeams: yes\n\n"),
]


@pytest.mark.slow
@pytest.mark.parametrize("number", range(len(GAMES)))
def test_the_script_shows_what_python_would_and_python_replays_its_moves(number):
    record, quick, luck = Record.from_text(GAMES[number]), number % 3 != 2, random.Random(number)
    turns = [random_turn(record, luck, quick) for _ in range(size(8, 200))]
    answer = in_the_script(record, [[press for press, *_ in turn] for turn in turns], quick)
    voice = Voice(record.seats, your_seat(record), teams=Teams.of(record))
    for turn, played in zip(turns, answer, strict=True):
        for (press, game, picks), (early, view) in zip(turn, played, strict=True):
            then = tuple((frozenset(kept), tuple(faces)) for kept, faces in early.get("then", ()))
            chosen = Picks(frozenset(early["selected"]), frozenset(early.get("tapped", ())))
            moves = EarlyMoves(tuple(early.get("faces", ())), then, chosen, "press" in early)
            assert moves.played(record.game) == (game, picks if game.dice else None)
            scene = waiting(game, voice, picks.selected, mine=True)
            if not game.dice:
                assert text(node(view, "news")) == scene.news
                total = text(node(view, "seats")[2][0])
                assert f"{game.totals[0]:,}" in total or press[0] == "roll"
                continue
            if is_out_of_reach(record, game, picks):
                assert all(node(view, name)[1]["aria_disabled"] for name in ("roll", "bank"))
                assert text(node(view, "prompt")) == "Wait"
                continue
            offers_all = quick and sorted(game.dice[n] for n in best_keep(game)) != sorted(
                game.dice[n] for n in picks.selected
            )
            state = TableState(game, scene._replace(tapped=picks.tapped), offers_all=offers_all)
            assert seen(view) == seen(json.loads(Encoder().encode(table_view(state, Taps()))))
