"""Farkle's keys in a key-value storage that may be full or blocked."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from farkle.play.storage.keys import SET_ASIDE, OwnKeys, Storage, StorageError, fingerprint

PAD_UNDO = "pad-undo"
EARLY_PICTURE, EARLY_THROWS = "early-picture", "early-throws"
DAILY_TOTALS = "daily-totals"
CACHES = ("history", DAILY_TOTALS, EARLY_PICTURE, EARLY_THROWS, PAD_UNDO)
"""The caches that are dropped when anything else needs their room."""
OVERVIEW = "overview"
"""The cache that My Stats opens with. Its room is reserved."""
_RETIRED_CACHE = "cache:glimpse"
"""Where earlier releases left the EARLY_PICTURE."""
_RESERVED = 6000
_ROOM = "cache:room"
_ROOM_TO_PLAY = 30_000
"""The characters that an import leaves free: about fifteen games."""


class OvertakenError(Exception):
    """Another tab stored its own text under a key while this tab's was waiting for room."""


class Shelf:
    """Farkle's part of a Storage. What cannot be stored is held in memory and tried again."""

    def __init__(self, storage: Storage) -> None:
        self._storage = OwnKeys(storage)
        self._unsaved: dict[str, str] = {}
        self._caches: dict[str, str] = {}
        # What was offered and did not fit. It lasts for this visit, and is not tried again.
        self._declined: dict[str, str] = {}
        self._takes_offers = False
        # What storage held under each unsaved key when writing it first failed.
        self._beneath: dict[str, str | None] = {}
        # Keys whose stored text has no safe copy yet, with the copy's key.
        self._guarded: dict[str, str] = {}
        self.on_unsaved: Callable[[bool], None] = lambda _: None
        """Told whenever writing starts (True) or stops (False) failing."""
        self.on_set_aside: Callable[[str, str, Exception], None] = lambda *_: None
        """Told the key, the text and the reason when something is set aside."""

    @property
    def has_unsaved(self) -> bool:
        """Whether closing the page would lose something."""
        return bool(self._unsaved)

    def get(self, key: str) -> str | None:
        """The text last written under a key."""
        self._give_way(key)
        if key in self._unsaved or key in self._guarded:
            return self._unsaved.get(key)
        stored = self._storage.get(key)
        return self._declined.get(key) if stored is None else stored

    def after_reload(self, key: str) -> str | None:
        """The text that a reload would find under a key."""
        return self._storage.get(key)

    def set(self, key: str, text: str) -> None:
        """Write a text, and with it whatever could not be written before."""
        was_failing = bool(self._unsaved)
        for each in list(self._beneath):
            self._give_way(each)
        self._unsaved[key] = text
        self._write(key)
        for each in sorted(self._unsaved.keys() - {key}, key=self._guarded.__contains__):
            if not self._write(each):
                break
        else:
            self._write(key)
        if was_failing != bool(self._unsaved):
            self.on_unsaved(bool(self._unsaved))

    def add(self, key: str, text: str) -> None:
        """Write one of many texts. Unlike `set`, this does not try the unsaved ones again."""
        was_failing = bool(self._unsaved)
        self._unsaved[key] = text
        self._write(key)
        if was_failing != bool(self._unsaved):
            self.on_unsaved(bool(self._unsaved))

    @contextmanager
    def leaving_room(self) -> Iterator[None]:
        """Take offers, and keep enough room from them to go on playing."""
        self._takes_offers = self._stored(_ROOM, " " * _ROOM_TO_PLAY)
        try:
            yield
        finally:
            self._takes_offers = False
            self._storage.remove(_ROOM)

    def offer(self, key: str, text: str) -> None:
        """While `leaving_room`, store a text if it fits, as every one before it has."""
        self._takes_offers = self._takes_offers and self._stored(key, text)
        if not self._takes_offers:
            self._declined[key] = text

    def is_unsaved(self, key: str) -> bool:
        """Whether the text under a key is held only in memory."""
        return key in self._unsaved or key in self._declined

    def _stored(self, key: str, text: str) -> bool:
        """Try to store a text, dropping the caches for room. Returns whether it fit."""
        while True:
            try:
                self._storage.set(key, text)
            except StorageError:
                if not self._drop_cache():
                    return False
            else:
                self._declined.pop(key, None)
                return True

    def _write(self, key: str) -> bool:
        """Try to store an unsaved text. Returns whether it is stored now."""
        is_due = key in self._unsaved and self._guarded.get(key) not in self._unsaved
        if is_due and self._stored(key, self._unsaved[key]):
            del self._unsaved[key]
            self._guarded.pop(key, None)
            self._beneath.pop(key, None)
        if key in self._unsaved and key not in self._beneath:
            self._beneath[key] = self._storage.get(key)
        return key not in self._unsaved

    def _give_way(self, key: str) -> None:
        """Set an unsaved text aside if another tab has since stored its own under that key."""
        if key not in self._beneath:
            return
        stored, text = self._storage.get(key), self._unsaved[key]
        if stored not in (None, text, self._beneath[key]):
            del self._beneath[key], self._unsaved[key]
            self._guarded.pop(key, None)
            self._unsaved[SET_ASIDE + fingerprint(text)] = text
            self.on_set_aside(key, text, OvertakenError(key))

    def _drop_cache(self) -> bool:
        # An import that was cut off by a closed tab leaves its room taken.
        keys = [f"cache:{name}" for name in CACHES] + [_ROOM] * (not self._takes_offers)
        stored = [key for key in keys if self._storage.get(key) is not None]
        for key in stored:
            self._storage.remove(key)
        return bool(stored)

    def get_cache(self, name: str) -> str | None:
        """A cache, if it is still there."""
        return self._storage.get(f"cache:{name}") or self._caches.get(name)

    def set_cache(self, name: str, text: str) -> None:
        """Write a cache: to storage if it fits, or else to memory for this visit."""
        try:
            self._storage.set(f"cache:{name}", text)
        except StorageError:
            self._storage.remove(f"cache:{name}")
            self._caches[name] = text

    def remove_cache(self, name: str) -> None:
        """Forget a cache."""
        self._caches.pop(name, None)
        self._storage.remove(f"cache:{name}")

    def remove_retired_cache(self) -> None:
        """Free the room of what an earlier release cached, and this one never reads."""
        if self._storage.get(_RETIRED_CACHE) is not None:
            self._storage.remove(_RETIRED_CACHE)

    def set_reserved(self, name: str, text: str) -> None:
        """Write a small cache that is never dropped. It is padded, so its next text fits too."""
        padded = text.ljust(_RESERVED)
        self.set_cache(name, padded)
        if self._storage.get(f"cache:{name}") is None and self._drop_cache():
            self.set_cache(name, padded)

    def reserve(self, name: str) -> None:
        """Take the room for `set_reserved` while there is some."""
        if self.get_cache(name) is None:
            self.set_reserved(name, "")

    def retry(self) -> None:
        """Write what could not be written before, now that there may be room."""
        if self._unsaved:
            self.set(*next(iter(self._unsaved.items())))

    def remove(self, key: str) -> None:
        """Forget a key."""
        self._unsaved.pop(key, None)
        self._declined.pop(key, None)
        self._beneath.pop(key, None)
        if self._guarded.get(key) not in self._unsaved:
            self._storage.remove(key)

    def keys(self, start: str) -> list[str]:
        """The keys that begin with `start`, in order."""
        found = {*self._storage.keys()} - self._guarded.keys() | {*self._unsaved, *self._declined}
        return sorted(key for key in found if key.startswith(start))

    def set_aside_keys(self) -> list[str]:
        """The keys of all that is set aside, now including any game that a newer one covers."""
        with suppress(StorageError):
            self._storage.uncover_all()
        return self.keys(SET_ASIDE)

    def guard(self, key: str, copy: str) -> None:
        """Leave what is stored under a key in place until its copy has been stored too."""
        if copy in self._unsaved:
            self._guarded.setdefault(key, copy)

    def set_aside(self, key: str, reason: Exception) -> None:
        """Move an unreadable text out of the way. It is never deleted or written over."""
        text = self.get(key) or ""
        copy = SET_ASIDE + fingerprint(text)
        self.set(copy, text)
        self.guard(key, copy)
        self.remove(key)
        self.on_set_aside(key, text, reason)
