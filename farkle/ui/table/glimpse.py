"""Pictures of the table, which static/js/page/glimpse.js shows while Python is loading."""

from farkle.engine.record import Record
from farkle.play.match import Match
from farkle.ui.core.nodes import Encoder, Fixed
from farkle.ui.parts.frame import frame
from farkle.ui.table.scene import waiting
from farkle.ui.table.state import TableState, Taps
from farkle.ui.table.view import table_view, toolbar_view
from farkle.ui.text.phrases import Voice, rules_title

_TURNS_PICTURED = 10


def picture_of(record: Record, log: tuple[Fixed, ...] = ()) -> str:
    """The whole page with this game on the table, as JSON for the renderer."""
    match, game = Match(record, lambda record: None, lambda count: ()), record.game
    scene = waiting(game, Voice(match.seats, match.you), match.selected, mine=match.my_turn)
    # Only a tap on Roll is remembered until Python can act on it.
    scene = scene._replace(live=False, bank=scene.bank._replace(choice=None))
    table = table_view(TableState(game, scene, log=log[:_TURNS_PICTURED]), Taps())
    toolbar = toolbar_view(rules_title(game.rules), Taps())
    return Encoder().encode(frame(table, toolbar, fills_window=True))
