"""What the score pad shows at one moment: the table's scene, adapted to real dice."""

from farkle.play.pad.match import Pad
from farkle.ui.pad.words import short_names
from farkle.ui.table.scene import Scene, waiting
from farkle.ui.text import narration, say
from farkle.ui.text.names import stand_ins, whole_names
from farkle.ui.text.phrases import Voice, spelled


def pad_scene(pad: Pad, *, by_dice: bool) -> Scene:
    """The scene while the pad waits for an entry. Everybody is spoken of by name."""
    game = pad.game
    scene = waiting(game, Voice(pad.seats, None, teams=pad.teams), pad.selected, mine=True)
    names = stand_ins(whole_names(pad.seats), short_names(pad.seats))
    scores = (
        score._replace(stand_in=name) for score, name in zip(scene.scores, names, strict=True)
    )
    scene = scene._replace(
        scores=tuple(scores),
        tapped=pad.picks.tapped,
        ribbon=scene.ribbon or narration.standing_line(game),
    )
    if game.dice or game.over:
        return scene
    # A throw is made by entering its faces, so there is no Roll to press.
    scene = scene._replace(roll=scene.roll._replace(choice=None), spoken=spelled(pad.entering))
    if not game.turn_points:  # The last turn's farkle makes way for this turn's dice.
        return scene._replace(stake=None, tray=(), farkled=False)
    name = pad.teams.thrower(game)
    if by_dice:
        return scene._replace(prompt=say("pad.throw", name=name, count=game.dice_left))
    return scene._replace(prompt=say("pad.add_to_carried", name=name, points=game.turn_points))
