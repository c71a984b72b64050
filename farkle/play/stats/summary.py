"""What the statistics need to know of one game, small enough to keep for thousands."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from farkle.engine.events import Keep, Order, Roll
from farkle.engine.game import Game
from farkle.engine.names import name_key
from farkle.engine.odds import farkle_chance
from farkle.engine.record import Record, Seat
from farkle.play.games.headers import TEAMS, is_rated, is_win_rated, mode, turns_named, your_seat
from farkle.play.games.modes import DAILY_GAME, DAILY_PRACTICE, PAD, mode_of
from farkle.play.games.placings import departures, is_decided, placings, stand_ins
from farkle.play.games.stock_names import StockNames
from farkle.play.games.teams import Teams
from farkle.play.stats.feats import Feats
from farkle.play.text.rule_links import to_link
from farkle.play.tour.run import tour_feats

_EVENTS_A_SLICE = 40
BY_NAME = "name:"
"""What begins the entry in `players` of an online friend whose lasting key is unknown."""


class Summary(NamedTuple):
    """The facts about one game that the statistics need. Every field is plain JSON."""

    id: str
    started: str
    mode: str
    rules: str
    """The rules, as the tail of a link."""
    names: list[str]
    players: list[str]
    """For each seat: a computer's level, an online friend's lasting key or name, or ""."""
    totals: list[int]
    winners: list[int]
    places: list[int]
    """For each seat, how many finished ahead of it."""
    you: int | None
    result: str
    """Your result: "win", "draw", "loss", or "" if the game does not count."""
    rated: bool
    assisted: bool
    abandoned: bool
    play: list[int]
    """Your turns, farkles, hot dice, points banked and best turn."""
    your_dice: list[float]
    """The count of each face; then throws, farkles, and the mean and variance of the farkles."""
    computer_dice: list[float]
    over: bool = False
    """Whether the game was played to its end."""
    feats: str = ""
    """The names of your feats, with spaces between."""
    deficit: int = 0
    """The most points by which you trailed."""
    day: int = 0
    """For today's dice, finished at the first attempt: the day, as an ordinal."""
    par: int = 0
    best_turns: Sequence[int | None] = ()
    """Where people share the device: each seat's highest bank, or None if it had no turn."""
    left: Sequence[int] = ()
    """The seats that left before the end."""
    stood_in: Sequence[int] = ()
    """The people who left, or for whom a computer played. Their totals are not all their own."""
    has_bags: bool = False
    """Whether it was played with special dice. It then has no result, turns or dice."""
    members: Sequence[dict[str, int | None]] = ()
    """In a game with teams: each seat's people, with their own entries for `best_turns`."""


def _count_throw(dice: list[float], before: Game, roll: Roll, after: Game) -> None:
    for face in roll.faces:
        dice[face - 1] += 1
    risk = farkle_chance(before.rules.scoring, len(roll.faces), before.room)
    for index, amount in enumerate((1, after.turns > before.turns, risk, risk * (1 - risk)), 6):
        dice[index] = round(dice[index] + amount, 4)


def _day_and_par(record: Record) -> Generator[None, None, tuple[int, int]]:
    if mode_of(record) is not DAILY_GAME or not record.game.over:
        return 0, 0
    # They bring in the advice, which most histories can do without.
    from farkle.play.daily.game import day_of
    from farkle.play.daily.par import par_game

    day = day_of(record)
    return (day.toordinal(), (yield from par_game(day)).totals[0]) if day else (0, 0)


def _players(record: Record) -> list[str]:
    keys = dict(enumerate(record.notes.get("Keys", "").split()))
    return [
        seat.level or (BY_NAME + name_key(seat.name) if keys.get(n) == "-" else keys.get(n, ""))
        for n, seat in enumerate(record.seats)
    ]


def _members(teams: Teams, gains: list[list[int]], game: Game) -> list[dict[str, int | None]]:
    """Each person's highest bank. It is None if their seat had no turn while they were in it."""
    found = []
    for seat, people in enumerate(teams.people):
        took_part = people if game.bags else teams.present(seat, len(gains[seat]))
        best = dict.fromkeys(took_part if gains[seat] or game.bags else (), 0)
        for turn, gain in enumerate(gains[seat], 1):
            name = teams.of_turn(seat, turn)
            best[name] = max(best[name], gain)
        stored = StockNames.in_english().stored([Seat(name) for name in people])
        found.append({each.name: best.get(name) for each, name in zip(stored, people, strict=True)})
    return found


def summarising(record: Record) -> Generator[None, None, Summary]:
    """Replay a game in slices, and return its summary."""
    game, notes, you = record.game, record.notes, your_seat(record)
    turns = farkles = hot = banked = best = 0
    yours: list[float] = [0] * 10
    theirs = yours.copy()
    is_practice = mode_of(record) is DAILY_PRACTICE  # Its dice may have been seen before.
    left, is_stand_in = departures(record), stand_ins(record)
    stood_in = {*left, *(seat for seat, _ in turns_named(record, "Covered"))}
    rivals = set() if you in stood_in else set(range(game.seats)) - stood_in
    feats = Feats(None if is_practice else you, rivals)
    best_turns: list[int | None] = [0 if game.bags else None] * game.seats if you is None else []
    teams, gains = Teams.of(record), [list[int]() for _ in record.seats]
    for count, (before, event, after) in enumerate(() if game.bags else game.replay()):
        if count % _EVENTS_A_SLICE == 0:
            yield
        if is_stand_in(before):
            continue
        feats.watch(before, event, after)
        if isinstance(event, Roll) and mode(record) != PAD and not is_practice:
            if record.seats[before.seat].level:
                _count_throw(theirs, before, event, after)
            elif you in (None, before.seat):
                _count_throw(yours, before, event, after)
        if best_turns and not isinstance(event, Order):
            gain = after.totals[before.seat] - before.totals[before.seat]
            best_turns[before.seat] = max(best_turns[before.seat] or 0, gain)
            if after.turns > before.turns or after.over:
                gains[before.seat].append(max(gain, 0))
        if before.seat == you and not is_practice:
            hot += isinstance(event, Keep) and after.hot_dice
            if after.turns > before.turns and (end := after.last_turn):
                points = end.points if end.banked else 0
                turns, farkles = turns + 1, farkles + (not end.banked)
                banked, best = banked + points, max(best, points)

    abandoned = "Abandoned" in notes
    standings, result = placings(game, left), ""
    places = standings.places
    is_out = you in left or is_decided(record)
    is_contest = game.seats > 1 and "Void" not in notes and not game.bags
    if is_contest and you is not None and (game.over or (is_out and is_rated(record))):
        result = "loss" if places[you] else "win" if places.count(0) == 1 else "draw"
    day, par = yield from _day_and_par(record)
    return Summary(
        id=notes["Id"],
        started=notes.get("Started", ""),
        mode=mode(record),
        rules=to_link(game.rules),
        names=[seat.name for seat in record.seats],
        players=_players(record),
        totals=list(game.totals),
        winners=standings.winners if game.over or (result and is_decided(record)) else [],
        places=places,
        you=you,
        result=result,
        rated=is_rated(record) if result == "loss" else bool(result) and is_win_rated(record),
        assisted="Assisted" in notes,
        abandoned=abandoned,
        play=[turns, farkles, hot, banked, best],
        your_dice=yours,
        computer_dice=theirs,
        over=game.over,
        feats=" ".join(sorted(feats.names | tour_feats(record))),
        deficit=feats.deficit,
        day=day,
        par=par,
        best_turns=best_turns,
        left=sorted(standings.left),
        stood_in=sorted(stood_in),
        has_bags=bool(game.bags),
        members=_members(teams, gains, game) if TEAMS in notes else [],
    )
