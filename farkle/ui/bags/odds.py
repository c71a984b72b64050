"""A die's picture and its odds, in bars and in words."""

from collections.abc import Iterator, Sequence

from farkle.engine.dice import CATALOGUE, Bag, Die
from farkle.engine.scoring import FACES, Faces
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.dice import small_die
from farkle.ui.parts.looks import DieNames, Look, bag_looks, die_name
from farkle.ui.text import listed, number, percent, say
from farkle.ui.text.phrases import spelled

_FAVOURED = 1.1 / len(FACES)


def every_die(own: DieNames) -> list[Die]:
    """The catalogue, which begins with the ordinary die, and then the player's own."""
    return list(dict.fromkeys((*CATALOGUE.values(), *own)))


def look_alone(die: Die) -> Look:
    """How a die looks outside any bag."""
    return bag_looks((die,))[0]


def best_side(die: Die) -> int:
    """The face that a picture of the die shows: its wild, or else its likeliest."""
    return die.wild or max((5, 3, 4, 6, 1, 2), key=die.chance)


def picture(look: Look) -> Node:
    """A small die that shows its best side."""
    return small_die(best_side(look.die), look)


def bag_picture(bag: Bag, own: DieNames) -> Node:
    """A row of small dice, which a screen reader hears by name."""
    names = ", ".join(die_name(die, own) for die in bag)
    return h("span.small-dice", *map(picture, bag_looks(bag)), role="img", aria_label=names)


def _traits(die: Die) -> Iterator[str]:
    def some(faces: Faces) -> str:
        return listed([number(face) for face in faces])

    if die.wild:
        yield say("bags.wild_is", face=die.wild)
    never = tuple(face for face in FACES if not die.chance(face))
    often = tuple(face for face in FACES if die.chance(face) > _FAVOURED)
    is_even = len(set(die.weights) - {0}) == 1
    if often and not is_even and not (die.wild and len(often) > 3):
        yield say("bags.often", faces=some(often))
    if never:
        yield say("bags.never", faces=some(never))


def about(die: Die) -> str:
    """What is special about a die, in a few words."""
    return " ".join(_traits(die)) or say("bags.even")


def face_odds(look: Look) -> Node:
    """A bar and a chance for each face."""
    die = look.die
    top = max(0.4, *map(die.chance, FACES))
    columns = (
        h(
            "li",
            small_die(face, look, faint=not die.chance(face)),
            h("span.meter", style={"share": round(die.chance(face) / top, 3)}),
            h("span.unseen", f"{spelled((die.shows(face),))}: "),
            h("span", percent(die.chance(face))),
        )
        for face in FACES
    )
    return h("ol.face-odds", *columns)


def die_details(look: Look) -> list[Node]:
    """All there is to know of a die."""
    wild = [h("small", say("bags.wild_rule"))] if look.die.wild else []
    return [h("p", about(look.die)), face_odds(look), *wild]


def die_heading(look: Look, name: str) -> Node:
    """A die's picture, its name and what is special about it."""
    words = h("span", h("strong", name, dir="auto"), " ", h("small", about(look.die)))
    return h("div.die-heading", picture(look), words)


def bag_row(name: str, bag: Bag, own: DieNames) -> Node:
    """A player's name beside their bag."""
    return h("p.bag-row", h("bdi.name", name), " ", bag_picture(bag, own))


def bags_odds(names: Sequence[str], bags: Sequence[Bag], own: DieNames) -> Node:
    """Each player's bag, with the odds of each kind of die in it."""
    parts = []
    for name, bag in zip(names, bags, strict=True):
        parts.append(bag_row(name, bag, own))
        for look in dict.fromkeys(bag_looks(bag)):
            heading = die_heading(look, die_name(look.die, own))
            parts.append(h("div.die-card", heading, face_odds(look) if look.shape else None))
    has_wild = any(die.wild for bag in bags for die in bag)
    return h("div.stack.tight", *parts, h("small", say("bags.wild_rule")) if has_wild else None)
