"""The other people's messages, checked against what each has said before."""

from collections.abc import Callable
from typing import NamedTuple

from farkle.play.online.chain import Chain
from farkle.play.online.code import code_for
from farkle.play.online.message import BadMessage, Message, OtherVersion

Vouched = Callable[[str, str, str], bool]
"""A check that a friend's lasting key signed their key for this game: (friend, key, proof)."""

_MOST_STRANGERS, _MOST_SPEAKERS = 16, 32


class Heard(NamedTuple):
    """A person's latest message, the signed event that it came in, and their chain."""

    message: Message
    event: str
    chain: Chain


def _adds_to(old: Message, new: Message) -> bool:
    return not old.extends(new) or (new.signals > old.signals and new.extends(old))


class Inbox:
    """The latest valid message from each key. The transport has already checked the signatures."""

    def __init__(self, code: str, vouched: Vouched) -> None:
        self._code = code
        self._vouched = vouched
        self.heard: dict[str, Heard] = {}
        self.creator: str | None = None
        self.forks: dict[str, tuple[str, str]] = {}
        """For each key that has contradicted itself, the two events that prove it."""
        self.other_version = False

    def receive(self, key: str, text: str, event: str, *, expected: bool = False) -> bool:
        """Take a message, and return whether it is new.

        Only so many strangers are heard, but there is more room for an `expected` key.
        """
        try:
            new = Message.from_text(text)
        except BadMessage as error:
            self.other_version |= isinstance(error, OtherVersion)
            return False
        old = self.heard.get(key)
        if old is not None and not _adds_to(old.message, new):
            return False
        chain = old.chain if old and old.message.hello == new.hello else self._greet(key, new)
        if chain is None or (new.revealed and not chain.learn(new.revealed, new.link)):
            return False
        if old is not None and not new.extends(old.message):
            self.forks.setdefault(key, (old.event, event))
            return False
        most = _MOST_SPEAKERS if expected or new.hello.terms else _MOST_STRANGERS
        if old is None and len(self.heard) >= most:
            return False
        self.heard[key] = Heard(new, event, chain)
        if new.hello.terms:
            self.creator = key
        return True

    def _greet(self, key: str, message: Message) -> Chain | None:
        hello = message.hello
        if hello.terms and code_for(key, hello.terms.nonce) != self._code:
            return None
        if hello.terms and self.creator not in (None, key):
            return None  # Whoever makes a code can search for two keys that share it.
        return Chain(hello.commitment) if self._vouched(hello.friend, key, hello.proof) else None
