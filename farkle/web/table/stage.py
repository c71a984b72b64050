"""Plays events out on the board, at a pace that a person can follow."""

from collections.abc import Callable
from dataclasses import replace

from farkle.engine.events import Bank, Carry, Event, Keep, Roll
from farkle.engine.game import Game
from farkle.engine.scoring import Faces
from farkle.play.match import places_of
from farkle.web import narration
from farkle.web.phrases import Voice, selection_words
from farkle.web.table import view
from farkle.web.table.board import Board
from farkle.web.table.pace import Pace
from farkle.web.wording import number, say

_LONG_ENOUGH_TO_READ = 1.2


class Stage:
    """By the time that an event is shown here, it has been saved."""

    def __init__(
        self, board: Board, pace: Pace, voice: Voice, sound: Callable[[str], None]
    ) -> None:
        self.board = board
        self.pace = pace
        self.voice = voice
        self.sound = sound

    async def show(self, before: Game, event: Event, after: Game, *, mine: bool) -> None:
        """Show one event. `mine` where a person at this screen made it."""
        match event:
            case Roll(faces):
                await self._throw(before, faces, after, mine=mine)
            case Keep(faces):
                await self._keep(before, faces, after, mine=mine)
            case Bank():
                await self._bank(before, after, mine=mine)
            case Carry():
                news = self.voice.of(after.seat, "turn.continues", points=after.turn_points)
                self.board.draw(view.still(after, self.voice)._replace(news=news))
                await self.pace.beat(0.3 if mine else 1.3)
        self.board.banner()

    async def ring(self, game: Game, faces: Faces) -> None:
        """Ring the dice that another seat is about to keep."""
        selection = next(each for each in game.selections if each.faces == faces)
        words = selection_words(selection)
        self.board.draw(
            view.thrown(game, self.voice)._replace(
                selected=places_of(faces, game.dice),
                adds=say("table.adds", points=selection.points),
                news=self.voice.of(game.seat, "turn.keeps", dice=words, points=selection.points),
            )
        )
        self.sound("select")
        await self.pace.beat(0.9)

    async def _throw(self, before: Game, faces: Faces, after: Game, *, mine: bool) -> None:
        in_the_air = view.thrown(replace(before, dice=faces, throws=after.throws), self.voice)
        self.board.draw(in_the_air)
        self.board.tumble()
        self.sound("throw")
        if after.turns > before.turns:
            await self.pace.beat(0.8)
            farkled = view.between_turns(after, self.voice)._replace(reminders=())
            self.board.draw(farkled._replace(seats=in_the_air.seats, ribbon=in_the_air.ribbon))
            penalty = after.last_turn.penalty if after.last_turn else 0
            detail = say("table.penalty", points=penalty) if penalty else ""
            self.board.banner("farkle", say("table.farkle_banner"), detail)
            self.sound("farkle")
            await self.pace.moment(1.9, _LONG_ENOUGH_TO_READ)
        elif after.over or not mine:
            await self.pace.beat(1.0)

    async def _keep(self, before: Game, faces: Faces, after: Game, *, mine: bool) -> None:
        if self._ringed(before) != faces:
            await self.ring(before, faces)
        shown = self.board.view or view.still(before, self.voice)
        self.board.draw_kept(
            view.still(after, self.voice)._replace(
                dice=before.dice,
                gone=shown.selected,
                news=shown.news,
                roll=view.still(before, self.voice).roll,
            )
        )
        await self.pace.beat(0.35 if mine else 0.55)
        if after.hot_dice:
            self.board.banner("hot", say("table.hot_dice"), say("table.hot_dice_detail"))
            self.sound("hot")
            if not mine:  # One's own were announced with the selection.
                self.board.announcer.say(say("table.hot_dice"))
            await self.pace.beat(1.1)

    def _ringed(self, game: Game) -> Faces:
        places = self.board.view.selected if self.board.view else ()
        return tuple(sorted(game.dice[place] for place in places))

    async def _bank(self, before: Game, after: Game, *, mine: bool) -> None:
        seats = view.seat_views(replace(after, seat=before.seat, outcome=None), self.voice)
        if self.voice.seats[before.seat].level:
            news = narration.why_banked(before, after, self.voice)
        else:
            news = narration.last_turn(after, self.voice)
        shown = self.board.view or view.still(before, self.voice)
        self.board.draw(shown._replace(seats=seats, news=news, reminders=()))
        total = after.totals[before.seat]
        self.board.announcer.say(self.voice.of(before.seat, "turn.total", total=total))
        self.board.banner("bank", number(before.turn_points, signed=True), say("table.banked"))
        self.sound("bank")
        await self.pace.moment(0.9 if mine else 1.7, 0.4)
        if after.closer != before.closer and not after.over:
            detail = say("table.last_round_detail", total=max(after.totals))
            self.board.banner("last", say("table.last_round"), detail)
            self.sound("last")
            await self.pace.moment(2.0, _LONG_ENOUGH_TO_READ)
