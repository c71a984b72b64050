"""The friends whose links have been opened here, with what they scored."""

import json
from collections.abc import Mapping
from datetime import date
from typing import Any, Literal, NamedTuple

from farkle.engine.names import is_name
from farkle.play.daily.friends.sender import is_id, own_ids
from farkle.play.daily.game import TURNS, read_day
from farkle.play.storage.settings import Settings
from farkle.play.storage.shelf import Shelf

MOST_FRIENDS = 30
DAYS_KEPT = 56
_KEY = "friend:"
_REMOVED = {"removed": True}
_MOST_IN_A_TURN = 1_000_000

Welcome = Literal["added", "own", "removed", "full"]
"""What became of a friend's news: it was added, or why it was not."""


class Friend(NamedTuple):
    """Somebody who has sent a link."""

    id: str
    sent_name: str
    heard: date
    """The last day that their newest link tells of. That link has their present name."""
    turns: Mapping[date, tuple[int, ...]]
    """For each day, what each turn scored when their moves were replayed here."""
    nickname: str = ""
    """What this device's player has renamed them to."""

    @property
    def name(self) -> str:
        """What they are called here."""
        return self.nickname or self.sent_name

    def with_news(self, news: "Friend") -> "Friend":
        """The friend after another link or a backup. A day that is known never changes."""
        newest = news if news.heard >= self.heard else self
        turns = {**news.turns, **self.turns}
        kept = {*sorted(turns)[-DAYS_KEPT:], *news.turns}
        turns = {day: turns[day] for day in sorted(kept)}
        return newest._replace(turns=turns, nickname=self.nickname or news.nickname)


def _written(friend: Friend) -> dict[str, object]:
    return {
        "name": friend.sent_name,
        "nickname": friend.nickname,
        "heard": friend.heard.isoformat(),
        "days": {day.isoformat(): turns for day, turns in friend.turns.items()},
    }


def _read(friend_id: str, entry: object) -> Friend | None:
    """A stored friend, without any day that is damaged."""
    match entry:
        case {"name": name, "nickname": nickname, "heard": str(heard), "days": dict(days)} if (
            is_id(friend_id) and is_name(name) and (last := read_day(heard))
        ):
            turns = {
                day: tuple(points)
                for text, points in days.items()
                if (day := read_day(text)) and _are_turns(points)
            }
            return Friend(friend_id, name, last, turns, nickname if is_name(nickname) else "")
    return None


def _are_turns(points: object) -> bool:
    return (
        isinstance(points, list)
        and len(points) == TURNS
        and all(type(each) is int and 0 <= each < _MOST_IN_A_TURN for each in points)
    )


class Circle:
    """The stored friends. Each has a key of their own, so two tabs can each add one."""

    def __init__(self, shelf: Shelf, settings: Settings) -> None:
        self._shelf, self._settings = shelf, settings

    def entries(self) -> dict[str, Any]:
        """All that is stored, by id, as a backup holds it."""
        return {key.removeprefix(_KEY): self._entry(key) for key in self._shelf.keys(_KEY)}

    def _entry(self, key: str) -> object:
        try:
            return json.loads(self._shelf.get(key) or "null")
        except (ValueError, RecursionError):
            return None  # Their next link mends it.

    def friends(self) -> dict[str, Friend]:
        """Every friend, by id."""
        own = own_ids(self._settings)
        found = (_read(*each) for each in self.entries().items())
        return {friend.id: friend for friend in found if friend and friend.id not in own}

    def add(self, news: Friend, *, even_if_removed: bool = False) -> Welcome:
        """Add a friend, or what is new of one."""
        if news.id in own_ids(self._settings):
            return "own"
        entry = self._entry(_KEY + news.id)
        if entry == _REMOVED and not even_if_removed:
            return "removed"
        known = _read(news.id, entry)
        if not known and len(self.friends()) >= MOST_FRIENDS:
            return "full"
        self._store(news.id, _written(known.with_news(news) if known else news))
        return "added"

    def rename(self, friend_id: str, nickname: str) -> None:
        """Call a friend by another name, or with "" by their own again."""
        if friend := self.friends().get(friend_id):
            nickname = "" if nickname == friend.sent_name else nickname
            self._store(friend_id, _written(friend._replace(nickname=nickname)))

    def remove(self, friend_id: str) -> None:
        """Forget a friend's name and scores. No link or backup brings them back unasked."""
        self._store(friend_id, _REMOVED)

    def merge(self, entries: Mapping[str, Any]) -> int:
        """Add a backup's friends, and return how many there was no room for."""
        left_out = 0
        for friend_id, entry in entries.items():
            if friend := _read(friend_id, entry):
                left_out += self.add(friend) == "full"
            elif entry == _REMOVED and is_id(friend_id) and not self._entry(_KEY + friend_id):
                self.remove(friend_id)
        return left_out

    def _store(self, friend_id: str, entry: object) -> None:
        self._shelf.set(_KEY + friend_id, json.dumps(entry, separators=(",", ":")))
