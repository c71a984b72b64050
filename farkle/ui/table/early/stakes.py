"""The table of what each number of points means in the turn that is being played."""

from typing import Any

from farkle.engine.events import Roll
from farkle.engine.game import Game
from farkle.engine.game.state import replace
from farkle.engine.scoring import STEP
from farkle.strategy.choice import Choice
from farkle.ui.table.felt import banner_view
from farkle.ui.table.frames import frames_for
from farkle.ui.table.scene import bank_action, scores, still
from farkle.ui.text import narration, number
from farkle.ui.text.phrases import Voice

REACH = 4000
"""The points that a turn may gain before it has to wait for Python."""
_CLEAR_OF_CAP = REACH // STEP + 40
"""With more throws left than this, the cap neither ends the turn nor is mentioned in it."""
_FARKLE = Roll((2,))


class _TurnVoice(Voice):
    """Names this turn's thrower. A team's is found by replay, which a made-up turn would fail."""

    def __init__(self, game: Game, voice: Voice) -> None:
        super().__init__(voice.seats, voice.you, teams=voice.teams)
        self._thrower = voice.thrower(game)

    def thrower(self, game: Game) -> str:
        return self._thrower

    def last_thrower(self, game: Game) -> str:
        return self._thrower


def has_tables(game: Game) -> bool:
    """Whether what may be kept depends on the throw alone, and the dice are fair."""
    rules = game.rules
    is_capped = rules.roll_cap and rules.roll_cap - game.throws <= _CLEAR_OF_CAP
    return not (game.bags or rules.add_to_set or rules.ending == "exact" or is_capped)


def stakes_table(game: Game, voice: Voice) -> dict[str, Any]:
    """A row for each number of points that the turn has or can come to, by those points.

    A row is [figure, ribbon, whether the last die falls late, the label of Bank, offers, farkle,
    banked]. For each `hand_kind`, an offer is [prompt, the note under Bank or None if it is not
    allowed]. A farkle is [news, its place in `farkles`], and banked is [news, total, its figure,
    its share of the progress bar].
    """
    rows, farkles = {}, dict[object, tuple[int, object]]()
    voice = _TurnVoice(game, voice)
    clear = replace(game, dice=(), dice_left=1, offer=None, carried=False, unconfirmed=False)
    shown, kinds = still(clear, voice), range(4 if game.rules.must_confirm else 2)
    for points in range(game.turn_points, game.turn_points + REACH + 1, STEP):
        kept = replace(clear, turn_points=points)
        offers = []
        for kind in kinds:
            held = replace(kept, dice_left=game.rules.dice if kind % 2 else 1, unconfirmed=kind > 1)
            bank = bank_action(held, Choice())
            offers.append((narration.bank_rule(held), bank.note if bank.choice else None))
        lost = kept.play(_FARKLE)
        flying, farkle, *_ = frames_for(kept, _FARKLE, lost, shown, voice, mine=True)
        if (banner := farkle.scene.banner) and banner not in farkles:
            farkles[banner] = len(farkles), (banner_view(banner), farkle.sound)
        rows[points] = (
            number(points),
            narration.ribbon(kept),
            flying.scene.suspense,
            bank.label,
            offers,
            (farkle.scene.news, farkles[banner][0]),
            _banked(kept, voice) if kept.can_bank else None,
        )
    return {"rows": rows, "farkles": [each for _, each in farkles.values()]}


def _banked(kept: Game, voice: Voice) -> tuple[str, int, str, float]:
    after = kept.bank()
    score = scores(after, voice)[kept.seat]
    return narration.last_turn(after, voice), score.total, number(score.total), score.share
