import asyncio
import json

import pytest
from fake_browser import Device
from pseudo_language import CATALOGUE, PseudoFormats
from virtual_loop import VirtualLoop
from visitor import Visitor

from farkle.ui.advice.advisor import advisor_for
from farkle.ui.online.hub import hubs
from farkle.ui.table.view import _scoring_panel
from farkle.ui.text import use_language


@pytest.fixture
def loop():
    loop = VirtualLoop()
    asyncio.set_event_loop(loop)
    escaped = []
    loop.set_exception_handler(lambda _, context: escaped.append(context))
    yield loop
    while tasks := asyncio.all_tasks(loop):
        for task in tasks:
            task.cancel()
        loop.run_until_complete(asyncio.wait(tasks))
    asyncio.set_event_loop(None)
    loop.close()
    assert not escaped


@pytest.fixture
def visit(loop):
    """Opens the page on a new device, or with `beside=visitor` in another tab of theirs.

    `game` is the text of the game on the table, `stored` has any other keys, and the remaining
    arguments are settings. The test fails on a word that bypassed the catalogue, and on any error
    that it has not taken out of `visitor.browser.errors`.
    """
    use_language(CATALOGUE, PseudoFormats())
    _scoring_panel.cache_clear()  # A build in this process may have left real English in it.
    visitors = []

    def visit(route="", *, game=None, stored=(), beside=None, seed=1, **settings):
        device = beside.device if beside else Device(loop)
        if not beside:
            items = {"settings": json.dumps({"welcomed": True, **settings})}
            items |= ({"table": game} if game else {}) | dict(stored)
            device.storage.items = {f"farkle:{key}": text for key, text in items.items()}
        visitors.append(Visitor(device, route, seed=seed))
        visitors[-1].learn_names()
        return visitors[-1]

    yield visit
    advisor_for.cache_clear()
    hubs.clear()
    _scoring_panel.cache_clear()
    for visitor in visitors:
        visitor.learn_names()
        visitor.heard()
    assert not [error for visitor in visitors for error in visitor.browser.errors]
    own_words = {word for visitor in visitors for word in visitor.own_words}
    stray = {word for visitor in visitors for word in visitor.stray_words} - own_words
    # A long name may be shown in part.
    stray = {word for word in stray if not any(word in own for own in own_words)}
    assert not stray, "these words did not come from the catalogue"
