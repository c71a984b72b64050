"""How often a refused event is offered again."""

import json
from itertools import pairwise
from types import SimpleNamespace

from farkle.play.online.relays import Relays

URL = "ws://127.0.0.1:9"


def test_tries_grow_apart_for_a_relay_that_counts_refusals_against_its_rate():
    now, frames, tries = 0, [], []
    sockets = SimpleNamespace(open=lambda url: None, send=lambda url, frame: frames.append(frame))
    relays = Relays([URL], "tag", sockets, lambda: now, on_event=None)
    relays.opened(URL)
    relays.hold("me", '{"id": "move"}', mine=True)
    while now < 100:
        while frames:
            verb = json.loads(frames.pop(0))[0]
            if verb == "REQ":
                relays.heard(URL, '["EOSE", "board"]')
            elif verb == "EVENT":
                tries.append(now)
                relays.heard(URL, '["OK", "move", false, "rate-limited: slow down"]')
        now += 1
        relays.tick()
    assert [later - earlier for earlier, later in pairwise(tries)] == [5, 10, 20, 30, 30]
