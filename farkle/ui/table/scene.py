"""What the table shows at one moment, worked out from a game.

The table, the score pad and puzzles all take their two buttons from `waiting`, so this is the one
place that decides whether a press rolls, banks or continues.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from farkle.engine.dice import Bag
from farkle.engine.game import Game
from farkle.engine.record import Seat
from farkle.engine.scoring import FACES, Faces, Selection
from farkle.play.table.selecting import faces_at, keeps, spoiling
from farkle.strategy.choice import Choice
from farkle.strategy.scoreboard import bank_loses
from farkle.ui.parts.looks import Looks, die_name, looks_in
from farkle.ui.table.combinations import RAREST, Count, count_of
from farkle.ui.text import narration, number, say
from farkle.ui.text.names import display_names, stand_ins, whole_names
from farkle.ui.text.phrases import (
    Voice,
    combination_name,
    parts_of,
    selection_verdict,
    spelled,
    won_at_once,
)


class Score(NamedTuple):
    """One player's name, total and progress."""

    name: str
    note: str
    total: int
    share: float
    """How far the total has come towards the end of the game, from 0 to 1."""
    up: bool
    farkles: int
    level: str | None = None
    avatar: str = ""
    stand_in: str = ""
    """What is shown if the name has no room, where cutting off its end would not do."""


class Action(NamedTuple):
    """One of the two buttons under the thumb."""

    label: str
    note: str = ""
    choice: Choice | None = None
    """What pressing it plays. Without one, the button is disabled."""
    advised: bool = False


class Banner(NamedTuple):
    """Words under the dice, which mark a moment. `kind` has classes in the style sheet."""

    kind: str
    title: str
    detail: str = ""
    counted: Count | None = None


class Stake(NamedTuple):
    """The turn's points, with the word that says what has become of them."""

    points: int
    caption: str
    banked_by: int | None = None


class Scene(NamedTuple):
    """The whole table. A set of dice is a set of places in `dice`."""

    scores: tuple[Score, ...]
    roll: Action
    bank: Action
    throw: int = 0
    """The number of the throw that `dice` came from."""
    dice: Faces = ()
    looks: Looks = ()
    die_names: tuple[str, ...] = ()
    """With special dice, what each of `dice` is called."""
    selected: frozenset[int] = frozenset()
    tapped: frozenset[int] = frozenset()
    """The selected dice that the player has tapped. The others were picked for them."""
    spoiled: frozenset[int] = frozenset()
    pointed: frozenset[int] = frozenset()
    """The dice that the guided game asks for."""
    outlined: frozenset[int] = frozenset()
    """The dice that are marked as able to score."""
    hinted: bool = False
    """Whether `prompt` is a hint, which is longer than the usual line."""
    gone: frozenset[int] = frozenset()
    """The dice that are on their way to the tray."""
    live: bool = False
    """Whether the dice can be tapped."""
    farkled: bool = False
    tray: tuple[Faces, ...] = ()
    tray_looks: tuple[Looks, ...] = ()
    stake: Stake | None = None
    suspense: bool = False
    """Whether the last die of a roll settles late."""
    from_afar: bool = False
    """Whether a roll comes from the far side of the table."""
    ribbon: str = ""
    occasion: str = ""
    """What this game is, in a word or two before the goal."""
    banner: Banner | None = None
    news: str = ""
    prompt: str = ""
    spoken: str = ""
    """For screen readers: what others see at a glance."""
    reminders: tuple[str, ...] = ()
    """Lines that have been announced before, and so are not announced again."""

    @property
    def counted(self) -> Count | None:
        """The combination that is being called out, if one is."""
        return self.banner.counted if self.banner else None


@lru_cache(maxsize=4)
def _stand_ins(seats: tuple[Seat, ...]) -> tuple[str, ...]:
    """For names that begin alike, forms that differ and that a phone has room for."""
    return stand_ins(whole_names(seats), display_names(seats, 11 if len(seats) <= 2 else 8))


def _finish_line(game: Game) -> float:
    """The total that fills a progress bar: the target, or where the leader's pace would end."""
    rules = game.rules
    if rules.ending != "rounds":
        return rules.target
    played = min(max(game.turns, 1) / (game.seats * rules.rounds), 1)
    return max(*game.totals, 1) / played


def scores(game: Game, voice: Voice) -> tuple[Score, ...]:
    """Every player's score. The one who is up is lit, or the winners once the game is over."""
    names, finish = whole_names(voice.seats), _finish_line(game)
    lit = voice.placings(game).winners if game.over else [game.seat]
    return tuple(
        Score(
            name=names[index],
            note=say(f"seats.level.{seat.level}") if seat.level else "",
            total=total,
            share=min(max(total / finish, 0), 1),
            up=index in lit,
            farkles=game.farkles[index],
            level=seat.level,
            avatar=voice.avatars[index],
            stand_in=_stand_ins(voice.seats)[index],
        )
        for index, (seat, total) in enumerate(zip(voice.seats, game.totals, strict=True))
    )


def at_risk(points: int) -> Stake:
    """The points that a farkle would lose."""
    return Stake(points, say("table.at_risk"))


def called_out(scene: Scene, selection: Selection, game: Game) -> Scene:
    """The scene with a banner for the best combination in its selection. Single dice have none."""
    dice = game.rules.dice
    sets = [part for part in parts_of(selection) if len(part.faces) > 2 or part.kind == "added"]
    if not (best := max(sets, key=lambda part: part.points, default=None)):
        return scene
    count = count_of(best, scene.dice, scene.selected, dice)
    if count.rarity == RAREST and not (scene.ribbon or game.bags):
        scene = scene._replace(ribbon=say("dice.rarest", rolls=len(FACES) ** dice))
    joins = game.alike.size if game.alike and best.kind == "added" else 0
    banner = Banner("combination", combination_name(best, joins), number(best.points), count)
    return scene._replace(banner=banner)


def _with_looks(
    scene: Scene, game: Game, voice: Voice, seat: int, dice: Bag, tray: Iterable[Bag]
) -> Scene:
    """The scene with the looks of a seat's special dice, on the felt and in the tray."""
    if not game.bags:
        return scene
    return scene._replace(
        looks=looks_in(game, dice, seat),
        die_names=tuple(die_name(die, voice.die_names) for die in dice),
        tray_looks=tuple(looks_in(game, kept, seat) for kept in tray),
    )


def still(game: Game, voice: Voice) -> Scene:
    """The table with nothing to press and nothing said."""
    mid_turn = bool(game.dice or game.turn_points)
    scene = Scene(
        scores=scores(game, voice),
        roll=Action(say("table.keep_and_roll" if game.dice else "table.roll")),
        bank=Action(say("table.bank")),
        throw=game.throws,
        dice=game.dice,
        tray=game.tray,
        stake=at_risk(game.turn_points) if mid_turn else None,
        ribbon=narration.ribbon(game),
    )
    return _with_looks(scene, game, voice, game.seat, game.in_hand, game.tray_dice)


def thrown(game: Game, voice: Voice) -> Scene:
    """The table as a throw lands."""
    spoken = voice.of_thrower(game, "turn.threw", dice=spelled(game.shown))
    return still(game, voice)._replace(spoken=spoken)


def between_turns(game: Game, voice: Voice) -> Scene:
    """The table at the start of a turn. A farkle stays on the felt until the next throw."""
    news = narration.last_turn(game, voice)
    scene = still(game, voice)._replace(news=news, reminders=(news,))
    end = game.last_turn
    if end is None or end.banked:
        return scene
    lost = Stake(end.points, say("table.lost")) if end.points else None
    scene = scene._replace(dice=end.dice, farkled=True, tray=end.tray, stake=lost)
    return _with_looks(scene, game, voice, end.seat, end.in_hand, end.tray_dice)


def waiting(game: Game, voice: Voice, selected: frozenset[int], *, mine: bool) -> Scene:
    """The table while a player decides. `mine` is whether that player is at this screen."""
    if won_at_once(game):
        return still(game, voice)._replace(prompt=voice.result(game), stake=None)
    if game.over:
        return between_turns(game, voice)._replace(prompt=voice.result(game))
    if game.dice:
        scene = thrown(game, voice)._replace(selected=selected)
        return _selecting(scene, game) if mine else _mid_turn(scene, game, voice)
    if game.turn_points:
        scene = _mid_turn(still(game, voice), game, voice)
        roll = _roll_on(game, say("table.roll"), Choice())
        return scene._replace(roll=roll, bank=bank_action(game, Choice())) if mine else scene
    scene = between_turns(game, voice)._replace(prompt=narration.opening(game, voice))
    if not mine:
        return scene
    if game.offer is None:
        return scene._replace(roll=Action(say("table.roll"), choice=Choice()))
    label = say("table.continue", points=game.offer.points)
    return scene._replace(
        roll=Action(say("table.roll"), say("table.fresh", count=game.rules.dice), Choice()),
        bank=_roll_on(game.carry(), label, Choice(carry=True)),
    )


def choice_for_key(scene: Scene, key: str) -> Choice | None:
    """What the key R, B or C plays now, if anything."""
    second = scene.bank.choice
    if second and key == ("c" if second.carry else "b"):
        return second
    return scene.roll.choice if key == "r" else None


def announcements(old: Scene, new: Scene) -> list[str]:
    """What a screen reader should hear of a change of scene."""
    is_new_throw = (old.throw, old.spoken) != (new.throw, new.spoken)
    # Every tap on a die gets an answer, even if it is the same as the last.
    tapped = new.live and (old.selected, old.tapped) != (new.selected, new.tapped)
    lines = (
        new.news if tapped or old.news != new.news else "",
        new.spoken if is_new_throw else "",
        new.prompt if old.prompt != new.prompt else "",
    )
    return [line for line in lines if line and line not in new.reminders]


def _mid_turn(scene: Scene, game: Game, voice: Voice) -> Scene:
    prompt = voice.of_thrower(game, "turn.up")
    return scene._replace(prompt=prompt, reminders=(prompt,))


def _selecting(scene: Scene, game: Game) -> Scene:
    scene = scene._replace(live=True)
    if not scene.selected:
        is_new_to_them = game.bags and game.turns < game.seats
        return scene._replace(prompt=say("table.pick_or_hold" if is_new_to_them else "table.pick"))
    faces, selection = faces_at(game, scene.selected), game.selection_at(scene.selected)
    scene = scene._replace(news=selection_verdict(game, faces))
    if selection is None or all(each.faces != faces for each in keeps(game)):
        return scene._replace(spoiled=spoiling(game, scene.selected))
    choice = Choice.of(selection)
    kept = choice.held(game)
    scene = scene._replace(
        prompt=narration.bank_rule(kept),
        stake=at_risk(kept.turn_points),
        ribbon=narration.ribbon(kept),
        roll=_roll_on(kept, say("table.keep_and_roll"), choice),
        bank=bank_action(kept, choice),
    )
    return called_out(scene, selection, game)


def _roll_on(kept: Game, label: str, choice: Choice) -> Action:
    if kept.room == 0:
        return Action(label)
    return Action(label, say("table.risk", count=kept.dice_left, risk=narration.risk(kept)), choice)


def bank_action(kept: Game, keep: Choice) -> Action:
    """Bank, for a game in which `keep` has been set aside."""
    label = say("table.bank_points", points=kept.turn_points)
    if not kept.can_bank:
        return Action(label)
    return Action(label, bank_note(kept, kept.bank()), Choice(keep.keep, True, places=keep.places))


def bank_note(kept: Game, banked: Game) -> str:
    """What banking the turn's points leads to."""
    if banked.winners == (kept.seat,):
        return say("table.bank_wins" if kept.seats > 1 else "table.bank_finishes")
    if kept.seat in banked.winners:
        return say("table.bank_draws")
    if starts_play_off(kept, banked):
        return say("table.bank_plays_off" if kept.seat in banked.play_off else "table.bank_loses")
    if banked.over or bank_loses(kept):
        return say("table.bank_loses")
    return say("table.bank_total", total=banked.totals[kept.seat])


def starts_play_off(before: Game, after: Game) -> bool:
    """Whether a move has left the leaders level after the last turns, or after a play-off."""
    is_last = after.turns > before.turns and not before.seats_to_come
    return bool(after.play_off) and not after.over and is_last
