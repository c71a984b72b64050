"""The table of what each throw of fair dice allows. It depends only on the scoring."""

from collections.abc import Hashable
from itertools import combinations_with_replacement
from typing import Any, TypeVar

from farkle.engine.game import Game
from farkle.engine.game.state import replace
from farkle.engine.record import Seat
from farkle.engine.rules import Rules
from farkle.engine.scoring import FACES, Faces
from farkle.play.table.selecting import best_combination, places_of
from farkle.ui.table.felt import banner_view
from farkle.ui.table.scene import waiting
from farkle.ui.text.phrases import Voice

K = TypeVar("K", bound=Hashable)


def _written(faces: Faces) -> str:
    return "".join(map(str, faces))


def _numbered(known: dict[K, int], thing: K) -> int:
    return known.setdefault(thing, len(known))


def hand_kind(kept: Game) -> int:
    """Which of the four kinds of hand a keep leaves: 1 for hot dice, and 2 more if unconfirmed."""
    return kept.hot_dice + 2 * kept.unconfirmed


def throws_table(rules: Rules) -> tuple[dict[str, Any], dict[str, Any]]:
    """What each throw allows, and the words for that, which alone differ between languages.

    - `throws` gives the entry for sorted faces. A throw that wins at once has none.
    - An entry has its keeps, the best first, as [keep, hand that it leaves], and then the
      combination that a tap on each face picks. A farkle has no keeps.
    - A keep is [faces, points], and its words are [verdict, banner, the faces that it counts up].
    - A hand is [dice, kind], and its words are the note under Keep & roll.
    """
    opening, voice = Game.new(Rules(**vars(rules.scoring.options))), Voice((Seat("-"),) * 2, 0)
    throws: dict[str, int] = {}
    entries: dict[tuple[object, ...], int] = {}
    picks: list[list[str]] = []
    keeps: dict[tuple[str, int], int] = {}
    hands: dict[tuple[int, int], int] = {}
    words: dict[str, list[object]] = {"keeps": [], "hands": [], "banners": []}
    banners: dict[object, int] = {}

    def option(game: Game, faces: Faces, points: int) -> tuple[int, int]:
        kept = game.keep(faces)
        keep = _numbered(keeps, (_written(faces), points))
        hand = _numbered(hands, (kept.dice_left, hand_kind(kept)))
        if keep == len(words["keeps"]) or hand == len(words["hands"]):
            scene = waiting(game, voice, places_of(faces, game.dice), mine=True)
            words["hands"][hand : hand + 1] = [scene.roll.note]
            banner, counted = None, ""
            if scene.banner and (count := scene.counted):
                banner = _numbered(banners, scene.banner[:3])
                shown = banner_view(scene.banner), count.rarity, scene.ribbon
                counted = _written(tuple(game.dice[place] for place in count.places))
                words["banners"][banner : banner + 1] = [shown]
            words["keeps"][keep : keep + 1] = [(scene.news, banner, counted)]
        return keep, hand

    options: dict[tuple[int, Faces], tuple[int, int]] = {}
    for size in range(1, rules.dice + 1):
        for faces in combinations_with_replacement(FACES, size):
            game = replace(opening, dice=faces, dice_left=size)
            if rules.scoring.wins_at_once(faces):
                continue
            for each in game.selections:
                if (size, each.faces) not in options:
                    options[size, each.faces] = option(game, each.faces, each.points)
            allowed = tuple(options[size, each.faces] for each in game.selections)
            throws[_written(faces)] = _numbered(entries, allowed)
            if len(picks) < len(entries):
                picks.append([_written(best_combination(game, face)) for face in FACES])
    listed = [*zip(entries, picks, strict=True)]
    return {"throws": throws, "entries": listed, "keeps": [*keeps], "hands": [*hands]}, words
