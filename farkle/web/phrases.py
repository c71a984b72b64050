"""The game's things in words, for every screen."""

from pyscript import window

from farkle.engine.game import Game
from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules
from farkle.engine.scoring import Faces, Selection
from farkle.web.dom import Element, el
from farkle.web.wording import listed, number, say, sentence


def rules_name(rules: Rules) -> str:
    """The name that the player gave these rules, or their preset's."""
    changes = rules.changes().keys()
    # The score pad lifts the throw cap, which does not make house rules of a preset.
    if rules.name or changes - ({"roll_cap"} if rules.roll_cap == 0 else set()):
        return rules.name or say("rules.house")
    return say(f"rules.name.{rules.base}")


def rules_title(rules: Rules) -> str:
    """The rules' name with their target."""
    return say("rules.title", name=rules_name(rules), target=rules.target)


def dice_words(faces: Faces) -> str:
    """Dice by their number: "two 1s and a 5"."""
    return listed([say(f"dice.alike.{faces.count(f)}", face=f) for f in sorted(set(faces))])


def selection_words(selection: Selection) -> str:
    """What a selection is made of: "three 6s and a 1"."""
    parts: list[str] = []
    singles: list[int] = []
    for part in sorted(selection.split, key=lambda each: -len(each.faces)):
        if part.kind == "single":
            singles += part.faces
        elif len(set(part.faces)) == 1:
            parts.append(dice_words(part.faces))
        else:
            parts.append(say(f"dice.kind.{part.kind}"))
    parts += [dice_words((face,) * singles.count(face)) for face in sorted(set(singles))]
    return listed(parts)


def verdict(game: Game, faces: Faces) -> tuple[Selection | None, str]:
    """The selection of these dice if it may be kept, and the line that says so or why not."""
    selection = game.rules.scoring.selection(faces)
    if selection is None:
        spoilers = game.rules.scoring.spoilers(faces)
        named = [
            say("dice.spoiler", face=face, count=spoilers.count(face))
            for face in sorted(set(spoilers))
        ]
        return None, sentence(say("dice.spoiled", dice=listed(named), count=len(spoilers)))
    if game.room is not None and selection.points > game.room:
        return None, say("dice.past_target", points=selection.points, room=game.room)
    words = sentence(selection_words(selection))
    return selection, say("dice.scores", dice=words, points=selection.points)


class Voice:
    """Speaks of seats: as "you" to the only person at the screen, and otherwise by name."""

    def __init__(self, seats: tuple[Seat, ...], you: int | None) -> None:
        self.seats = seats
        self.you = you

    def of(self, seat: int, key: str, **blanks: object) -> str:
        """The `you` or the `other` form of a text."""
        name = self.seats[seat].name
        form = (
            "you"
            if seat == self.you or (self.you is None and name == say("seats.you"))
            else "other"
        )
        return say(f"{key}.{form}", name=name, **blanks)

    def headline(self, game: Game) -> str:
        """Who won."""
        if len(game.winners) > 1:
            return say("turn.draw")
        return self.of(game.winners[0], "turn.wins")

    def result(self, game: Game) -> str:
        """Who won, and with how much."""
        best = number(max(game.totals))
        if len(game.winners) > 1:
            names = listed([self.seats[seat].name for seat in game.winners])
            return say("turn.drawn_at", names=names, total=best)
        return self.of(game.winners[0], "turn.wins_with", total=best)


def review_link(record: Record) -> Element:
    """The way to a finished game's review."""
    route = f"#review/{window.encodeURIComponent(record.notes['Id'])}"
    return el("a.button.ivory", say("review.title"), href=route)
