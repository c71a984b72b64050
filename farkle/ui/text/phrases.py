"""Rules, dice and players in words."""

from collections.abc import Mapping

from farkle.engine.dice import Die
from farkle.engine.game import Game
from farkle.engine.record import Seat
from farkle.engine.rules import Rules
from farkle.engine.scoring import WILD, Combination, Faces, Selection
from farkle.play.games.placings import Departure, Placings, placings
from farkle.play.games.teams import Teams
from farkle.play.table.selecting import lacking, nearest_keep
from farkle.ui.text import capitalised, listed, say, say_all

_PLURALS = {
    "turn.total": "turn.team.total",
    "spoken.total": "turn.team.total",
    "turn.leads": "turn.team.leads",
    "turn.wins": "turn.team.wins",
    "turn.wins_with": "turn.team.wins_with",
}
"""The entries that have a form for a team."""


def rules_name(rules: Rules) -> str:
    """The name that the player gave these rules, or their preset's."""
    changes = rules.changes().keys() - {
        "target",
        "rounds",
    }  # New game offers any rules at any length.
    # The score pad lifts the throw cap, which does not make house rules of a preset.
    if rules.name or changes - ({"roll_cap"} if rules.roll_cap == 0 else set()):
        return rules.name or say("rules.house")
    return say(f"rules.name.{rules.base}")


def rules_title(rules: Rules) -> str:
    """The rules' name with their target or their number of rounds."""
    name = rules_name(rules)
    if rules.ending == "rounds":
        says_it = name == say("rules.name.ten-rounds") and rules.rounds == 10
        return name if says_it else say("rules.title_rounds", name=name, count=rules.rounds)
    return say("rules.title", name=name, target=rules.target)


def spelled(faces: Faces) -> str:
    """Faces as a screen reader should say them: "1, 5, 2"."""
    return ", ".join(say("dice.wild") if face == WILD else str(face) for face in faces)


def _faces(face: int) -> str:
    """The word for several dice that show a face: "4s"."""
    return say_all("dice.faces")[face - 1]


def alike_words(face: int, how_many: int) -> str:
    """So many dice that show a face: "three 4s"."""
    return say(f"dice.alike.{how_many}", face=face, faces=_faces(face))


def parts_of(selection: Selection) -> list[Combination]:
    """A selection's parts as a player sees them, largest first.

    Dice of one face are one part, even if they score as three 1s and a single 1.
    """
    parts: dict[frozenset[int], Combination] = {}
    for part in selection.split:
        faces = frozenset(part.faces)
        if same := parts.get(faces):
            parts[faces] = same._replace(
                faces=same.faces + part.faces,
                points=same.points + part.points,
                places=same.places + part.places,
            )
        else:
            parts[faces] = part
    return sorted(parts.values(), key=lambda part: (-max(len(part.faces), 2), part.faces))


def selection_words(selection: Selection) -> str:
    """What a selection is made of: "three 6s and one 1"."""
    return listed([_part_words(part) for part in parts_of(selection)])


def _part_words(part: Combination) -> str:
    if part.kind == "added":
        face = part.faces[0]
        return say("dice.added", count=len(part.faces), face=face, faces=_faces(face))
    if len(set(part.faces)) == 1:
        return alike_words(part.faces[0], len(part.faces))
    return say(f"dice.kind.{part.kind}")


def combination_name(combination: Combination, joins: int = 0) -> str:
    """A combination as it is called out: "Three 4s!". It `joins` a set of so many dice."""
    if len(set(combination.faces)) == 1:
        words = alike_words(combination.faces[0], joins + len(combination.faces))
        return capitalised(say("dice.call.alike", dice=words))
    return say(f"dice.call.{combination.kind}")


def selection_verdict(game: Game, faces: Faces) -> str:
    """What these dice score, what they still need, or why they cannot be kept. A wild is WILD."""
    selection, room = game.rules.scoring.selection(faces, game.alike), game.room
    if selection and room is not None and selection.points > room:
        return say("dice.past_target", points=selection.points, room=room)
    nearest = nearest_keep(game, faces)
    if spoilers := lacking(nearest.faces, faces):
        if WILD in spoilers:
            return say("errors.code.lone_wild")
        named = [
            say("dice.spoiler", face=face, faces=_faces(face), count=spoilers.count(face))
            for face in sorted(set(spoilers))
        ]
        return capitalised(say("dice.spoiled", dice=listed(named), count=len(spoilers)))
    if needed := lacking(faces, nearest.faces):
        if game.rules.must_keep_all:
            return say("dice.keep_all")
        is_one_face = len(set(needed)) == 1 and WILD not in needed
        key = "dice.needs_alike" if is_one_face else "dice.needs"
        return say(key, count=len(needed), face=needed[0], points=nearest.points)
    words = selection_words(nearest)
    # A straight is one thing, which "scores". Three 4s are several, which "score".
    is_one = len(nearest.split) == 1 and nearest.split[0].kind.endswith(("straight", "house"))
    count = 1 if is_one else len(faces)
    return capitalised(say("dice.scores", dice=words, points=nearest.points, count=count))


def won_at_once(game: Game) -> bool:
    """Whether the game has ended in an instant win."""
    return game.outcome is not None and game.outcome.reason == "instant_win"


class Voice:
    """Speaks of players: as "you" to the only person at the screen, and otherwise by name."""

    def __init__(
        self,
        seats: tuple[Seat, ...],
        you: int | None,
        left: Mapping[int, Departure] | None = None,
        avatars: tuple[str, ...] = (),
        teams: Teams | None = None,
    ) -> None:
        self.seats = seats
        self.you = you
        self.left = left or {}
        self.avatars = avatars or ("",) * len(seats)
        """Each person's face, where a screen shows them."""
        self.teams = teams or Teams.none(seats)
        self.die_names: Mapping[Die, str] = {}
        """What this device's player calls their own dice, where a screen names dice."""

    def placings(self, game: Game) -> Placings:
        """The standings, with any of these players who left coming last."""
        return placings(game, self.left)

    def thrower(self, game: Game) -> str:
        """The name of whoever throws now, which is the seat's unless that is a team."""
        return self.teams.thrower(game)

    def last_thrower(self, game: Game) -> str:
        """The name of whoever threw the last finished turn."""
        return self.teams.last_thrower(game)

    def of(self, seat: int, key: str, **blanks: object) -> str:
        """The `you` form of an entry, or its `named` form with the blank `name` filled."""
        name = self.seats[seat].name
        if seat != self.you and self.teams.is_team(seat):
            if key in _PLURALS:
                return say(_PLURALS[key], name=name, **blanks)
            name = say("seats.team", name=name)  # A singular, as the sentence expects.
        return self._of(seat, name, key, blanks)

    def of_thrower(self, game: Game, key: str, **blanks: object) -> str:
        """As `of`, for whoever throws now."""
        return self._of(game.seat, self.thrower(game), key, blanks)

    def of_last_thrower(self, game: Game, key: str, **blanks: object) -> str:
        """As `of`, for whoever threw the last finished turn."""
        seat = game.last_turn.seat if game.last_turn else game.seat
        return self._of(seat, self.last_thrower(game), key, blanks)

    def _of(self, seat: int, name: str, key: str, blanks: Mapping[str, object]) -> str:
        return say(f"{key}.{'you' if seat == self.you else 'named'}", name=name, **blanks)

    def headline(self, game: Game) -> str:
        """Who won, or for a game alone the figure to beat next time."""
        if game.seats == 1 and not won_at_once(game):
            reached = game.rules.closes(game.totals[0])
            return (
                say("turn.turns", count=game.turns)
                if reached
                else say("turn.points", total=game.totals[0])
            )
        winners = self.placings(game).winners
        return say("turn.draw") if len(winners) > 1 else self.of(winners[0], "turn.wins")

    def result(self, game: Game) -> str:
        """Who won, and with how much."""
        winners = self.placings(game).winners
        winner = winners[0]
        total = game.totals[winner]
        if won_at_once(game) and winner in game.winners:
            return self.of(winner, "turn.wins_at_once")
        if game.seats == 1:
            return self.of(winner, "turn.finished", total=total, count=game.turns)
        if len(winners) > 1:
            names = listed([self.seats[seat].name for seat in winners])
            return say("turn.drawn_at", names=names, total=total)
        return self.of(winner, "turn.wins_with", total=total)
