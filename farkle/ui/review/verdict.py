"""The opening of a review: the story of the game, the coach's notes, and then the figures."""

from collections.abc import Callable
from urllib.parse import quote

from farkle.engine.record import Record
from farkle.play.daily.game import day_of
from farkle.play.daily.par import par_game
from farkle.play.games.headers import seats_named
from farkle.play.games.modes import DAILY_GAME, PAD_GAME, mode_of
from farkle.play.games.turns import turns_of
from farkle.strategy.grades import skill
from farkle.strategy.review import Moment, Review
from farkle.strategy.slices import finish
from farkle.ui.advice.words import basis
from farkle.ui.core.buttons import link_button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.daily.days import day_heading
from farkle.ui.parts.controls import card, folded, grid
from farkle.ui.result.story import comeback, deciding_turn, luck_words, verdict
from farkle.ui.review.coaching import habit_note, praise_note
from farkle.ui.text import listed, number, percent, say, signed_percent
from farkle.ui.text.phrases import Voice


def _headline(record: Record, voice: Voice) -> str:
    game = record.game
    if game.over:
        return voice.result(game)
    is_conceded = len(voice.left) >= game.seats - 1 > 0 and "Void" not in record.notes
    return voice.headline(game) if is_conceded else say("review.unfinished")


def _unrecorded(record: Record, review: Review, voice: Voice, seats: list[int]) -> str:
    """Whose choices the review knows nothing of, in one sentence."""
    silent = [seat for seat in seats if not review.seats[seat].decisions]
    if mode_of(record) is PAD_GAME and silent == seats and not record.game.throws:
        return say("review.points_only")
    if len(silent) > 1:
        return say("review.no_decisions_of", names=listed([voice.seats[n].name for n in silent]))
    return voice.of(silent[0], "review.no_decisions") if silent else ""


def verdict_card(
    record: Record, review: Review, voice: Voice, seats: list[int], show: Callable[[Moment], object]
) -> Node:
    """The result and its story, and what the coach has to say to each of `seats`."""
    game = record.game
    turns = [turn for turn in turns_of(game) if turn.end]
    story = [
        "" if voice.left else comeback(review),
        verdict(review, turns, deciding_turn(review, turns), voice),
        # Between two players, one's luck is only the other's turned round.
        *(luck_words(review, voice, seat) for seat in (seats[:1] if game.seats == 2 else seats)),
        _unrecorded(record, review, voice, seats),
    ]
    day = day_of(record)
    if day and game.over:  # Before the end, par would hint at the dice to come.
        story.append(say("daily.par", par=finish(par_game(day)).totals[0]))
    retry = f"retry/{quote(record.notes['Id'], safe='')}"
    return h(
        "section.card.verdict",
        h("p.daily-date", day_heading(day, counts=mode_of(record) is DAILY_GAME)) if day else None,
        h("h2", _headline(record, voice)),
        h("p.lead", " ".join(filter(None, story))),
        *(habit_note(review, voice, seat) for seat in seats),
        *(praise_note(review, voice, seat, show) for seat in seats),
        # Here, above the graph, so that it is met before the answers are.
        link_button("primary", say("review.try_errors"), retry) if review.errors(seats) else None,
    )


def figures_card(record: Record, review: Review) -> Node:
    """Every player's mistakes and luck, with what they mean."""
    heads = [say(f"review.head.{key}") for key in ("seat", "skill", "lost", "luck")]
    names = [h("span.name", seat.name) for seat in record.seats]
    for seat in seats_named(record, "Left"):
        names[seat] = h("span.leaver", names[seat], " ", h("span.tag", say("result.left")))
    rows: list[list[Child]] = [
        [
            name,
            say(f"review.skill.{skill(sums.lost, sums.decisions)}") if sums.decisions else "–",
            percent(sums.lost),
            signed_percent(sums.net_luck),
        ]
        for name, sums in zip(names, review.seats, strict=True)
    ]
    meaning = say("review.figures", basis=basis(record.game))
    if review.by_points:
        (own,) = review.seats
        del heads[1]
        lost, luck = number(round(own.lost_points)), number(round(own.luck_points), signed=True)
        rows, meaning = [[rows[0][0], lost, luck]], say("review.figures_alone")
    details = folded(say("app.details"), h("p", meaning))
    return card(say("review.skill_and_luck"), grid(heads, rows), details)
