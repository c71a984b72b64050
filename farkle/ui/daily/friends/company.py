"""The friends at a day's table: who sits beside the player, and what is said of them."""

from datetime import date

from farkle.engine.game import Game
from farkle.engine.record import Record
from farkle.play.daily.attempts import as_it_goes_on
from farkle.play.daily.friends.circle import Circle, Friend
from farkle.play.daily.friends.first_attempts import FirstAttempts, borrowed_games, gives_way
from farkle.play.daily.friends.sender import sender_in
from farkle.play.daily.friends.week import WEEK
from farkle.play.daily.game import daily_record, days_played, local_day
from farkle.play.games.modes import DAILY_GAME, DAILY_PRACTICE, MOST_AT_A_TABLE, mode_of
from farkle.ui.core.services import Services
from farkle.ui.daily.days import LINK_NOTICE, day_words
from farkle.ui.table.scene import Banner, Scene
from farkle.ui.text import say


def _standing(lead: int) -> str:
    return "ahead" if lead > 0 else "behind" if lead else "level"


class Company:
    """Those who have played a day: first whoever sent the link, and then the best of the rest."""

    def __init__(self, services: Services, day: date, code: str) -> None:
        self._services, self._day = services, day
        self._today = local_day(services.browser.now())
        sender = self._receive(code) if code else None
        known = Circle(services.shelf, services.settings).friends()
        played = [friend for friend in known.values() if day in friend.turns]
        played.sort(key=lambda friend: -sum(friend.turns[day]))
        if sender and day in sender.turns:
            played = [sender, *(friend for friend in played if friend.id != sender.id)]
        elif sender:
            services.notices.show(LINK_NOTICE, say("friends.invite.no_score", name=sender.name))
        self.seated = played[: MOST_AT_A_TABLE - 1]
        self._is_contested = bool(played) or (bool(known) and (self._today - day).days < WEEK)
        self._attempts = FirstAttempts(services.store)
        self._first = self._attempts.record(day)

    def _receive(self, code: str) -> Friend | None:
        from farkle.ui.daily.friends.receiving import receive  # Only a link needs it.

        return receive(self._services, self._day, code)

    def game_to_show(self, usual: Record) -> Record:
        """The game that friends see, in place of later practice or of somebody else's game."""
        services, first = self._services, self._first
        is_known = self.seated or sender_in(services.settings.values())
        if is_known and usual.game.over and usual.notes["Id"] in borrowed_games(services.shelf):
            usual = daily_record(
                self._day, DAILY_PRACTICE, say("seats.you"), services.browser.now()
            )
        if not first or mode_of(usual) is DAILY_GAME or (usual.game.events and not self.seated):
            return usual
        if first.game.over:
            return first
        return as_it_goes_on(first, self._today, days_played(services.store))

    def is_first(self, record: Record) -> bool:
        """Whether a game is the one that the player's link has, or will have, for this day."""
        first = self._first
        is_earliest = not first or first.notes["Id"] == record.notes["Id"]
        if first and mode_of(record) is DAILY_GAME and gives_way(first.to_text()):
            is_earliest = True
        is_own = record.notes["Id"] not in borrowed_games(self._services.shelf)
        return is_earliest and is_own and "Assisted" not in record.notes

    def is_at_stake(self, record: Record) -> bool:
        """Whether a game counts against friends, and so is played without help."""
        return self._is_contested and self.is_first(record)

    def invitation(self, scene: Scene, record: Record) -> Scene:
        """The table before the first roll: who scored what, and what this game counts for."""
        is_daily, day = mode_of(record) is DAILY_GAME, day_words(self._day)
        is_extra = self.is_at_stake(record) and not is_daily
        counts = say("friends.invite.counts") if is_extra else self._first_stands(record)
        if not self.seated:
            return scene._replace(prompt=counts or scene.prompt)
        name, total = self.seated[0].name, sum(self.seated[0].turns[self._day])
        scored = say("friends.invite.scored", name=name, total=total)
        dare = say(f"friends.invite.{'today' if is_daily else 'other_day'}", name=name, date=day)
        prompt = f"{dare} {counts}".strip()
        return scene._replace(
            banner=Banner("lead.dare", scored), spoken=f"{scored}.", prompt=prompt
        )

    def so_far(self, game: Game) -> str:
        """How the player stands against the first friend, after as many turns each."""
        lead = game.totals[0] - sum(self.seated[0].turns[self._day][: game.turns])
        return say(f"friends.so_far.{_standing(lead)}", gap=abs(lead))

    def _first_stands(self, record: Record) -> str:
        if not self._is_contested or self.is_first(record):
            return ""
        first = self._attempts.games([self._day]).get(self._day)
        return say("friends.outcome.first_stands", total=first.totals[0]) if first else ""

    def is_beaten(self, record: Record) -> bool:
        """Whether a finished game wins against the first friend."""
        totals = (sum(friend.turns[self._day]) for friend in self.seated)
        return self.is_first(record) and record.game.totals[0] > next(totals, float("inf"))

    def outcome(self, record: Record) -> str:
        """What a finished game means among friends, if anything."""
        if not (self.seated and self.is_first(record)):
            return self._first_stands(record)
        name, total = self.seated[0].name, sum(self.seated[0].turns[self._day])
        standing = _standing(record.game.totals[0] - total)
        return say(f"friends.outcome.{standing}", name=name, total=total)
