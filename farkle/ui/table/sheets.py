"""What the table can lay over itself: the rules, the keys and the choice of a face."""

from collections.abc import Callable
from functools import partial

from farkle.engine.game import Game
from farkle.engine.rules import Rules
from farkle.ui.core.dialogs import Dialogs
from farkle.ui.core.nodes import Fixed, Node, h
from farkle.ui.core.services import Services
from farkle.ui.parts.avatars import avatar_picker, keep_avatar
from farkle.ui.parts.scoring import odds_table, rule_list, scoring_table
from farkle.ui.table.scene import Scene
from farkle.ui.text import say
from farkle.ui.text.phrases import Voice, rules_title

_KEYS = {
    "1–6": "table.key.dice",
    "A": "table.key.all",
    "R": "table.key.roll",
    "B": "table.key.bank",
    "C": "table.key.continue",
    "H": "table.key.hint",
    "D": "table.key.special",
    "S": "table.key.skip",
    "?": "table.key.keys",
}


def show_rules(
    dialogs: Dialogs, rules: Rules, *, alone: bool = False, dice: Node | None = None
) -> None:
    """Show the scores, the rules and the odds: those of fair dice, or else of special `dice`."""
    odds = [dice] if dice else [h("h3", say("scoring.odds")), odds_table(rules)]
    parts = scoring_table(rules), rule_list(rules, alone=alone), *odds
    content = [Fixed(part) for part in parts]
    dialogs.show(rules_title(rules), lambda: content)


def show_game_rules(services: Services, game: Game, voice: Voice) -> object:
    """Show the rules of a game, with any special dice. It is a handler: those may have to wait."""
    show = partial(show_rules, services.dialogs, game.rules, alone=game.seats == 1)

    async def show_with_dice() -> None:
        show(dice=await _special_dice(services, game, voice))

    return show_with_dice() if game.bags else show()


async def show_bags(services: Services, game: Game, voice: Voice) -> None:
    """Show the odds of every die in a game with special dice."""
    dice = await _special_dice(services, game, voice)
    services.dialogs.show(say("bags.title"), lambda: [dice])


async def _special_dice(services: Services, game: Game, voice: Voice) -> Node:
    await services.second_part.arrival()
    from farkle.ui.bags.odds import bags_odds

    return bags_odds([seat.name for seat in voice.seats], game.bags, voice.die_names)


async def show_die(services: Services, scene: Scene, place: int) -> None:
    """Show the odds of the special die at a place on the felt."""
    await services.second_part.arrival()
    from farkle.ui.bags.odds import die_details

    services.dialogs.show(scene.die_names[place], lambda: die_details(scene.looks[place]))


def show_avatars(services: Services, voice: Voice, seat: int, chosen: Callable[[], None]) -> None:
    """Let the person in a seat choose a face, and then call `chosen`."""
    name = voice.seats[seat].name

    def choose(avatar: str) -> None:
        keep_avatar(services.settings, name, avatar, is_you=seat == voice.you)
        services.dialogs.close()
        services.browser.guard_taps()
        chosen()

    picker = avatar_picker(name, voice.avatars[seat], choose)
    services.dialogs.show(say("seats.choose_face"), lambda: [picker])


def show_keys(dialogs: Dialogs, *, has_bags: bool) -> None:
    """Show what the keyboard does."""
    useful = {key: does for key, does in _KEYS.items() if has_bags or key != "D"}
    rows = (h("div", h("dt", h("kbd", key)), h("dd", say(does))) for key, does in useful.items())
    keys = h("dl.keys", *rows)
    dialogs.show(say("table.keys"), lambda: [keys])
