"""Online games in progress, in backups. Each has a secret that makes a device its player."""

import os
import time
from dataclasses import replace

from farkle.engine.errors import FarkleError
from farkle.play.online.envelope import Envelope
from farkle.play.online.logs import Logs
from farkle.play.online.saved import Saved, load
from farkle.play.online.session import Device, Session
from farkle.play.storage.shelf import Shelf
from farkle.strategy.slices import Sliced, finish


def read_game(text: str) -> tuple[Saved, Logs]:
    """A stored game and its logs, checked for form. Raises ValueError."""
    saved = Saved.from_text(text)
    logs = Logs.from_json(saved.logs)
    if saved.code != logs.code or (saved.secret and saved.me not in logs.hellos):
        raise FarkleError("bad_game_link")
    return saved, logs


def taking_in(text: str, device: Device) -> Sliced[None]:
    """Store a game, merged with any copy that is here. Raises ValueError, and changes nothing."""
    saved, logs = read_game(text)
    Logs(logs.host).merge(logs, device.signer)
    if saved.secret and device.signer.public_key(saved.secret) != logs.hellos[saved.me].key:
        raise FarkleError("bad_game_link")
    yield from _merging(saved, logs, device)


def put_back(shelf: Shelf, text: str) -> None:
    """As `taking_in`, for a game that this device set aside itself. Raises ValueError."""
    finish(_merging(*read_game(text), Device(shelf, _AlreadyChecked(), time.time, os.urandom)))


class _AlreadyChecked:
    """A Signer for logs whose signatures were checked before they were stored. It cannot sign."""

    def public_key(self, secret: str) -> str:
        raise NotImplementedError

    def sign(self, secret: str, digest: str, /) -> str:
        raise NotImplementedError

    def verify(self, key: str, digest: str, signature: str, /) -> bool:
        return True


def _merging(theirs: Saved, logs: Logs, device: Device) -> Sliced[None]:
    mine = load(device.shelf, theirs.code)
    session = Session(mine or replace(theirs, local={}), device)
    yield from session.view.updating()
    session.refresh()
    saved = session.saved
    if not saved.secret:  # A device that has a seat of its own keeps it.
        saved.secret, saved.me, saved.spoke_at = theirs.secret, theirs.me, theirs.spoke_at
    saved.lasting_keys = theirs.lasting_keys | saved.lasting_keys
    session.receive(Envelope(logs))
    session.saved.glance = session.glance
    session.save()
