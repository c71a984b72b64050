"""An event loop on which time passes at once."""

import asyncio
import selectors


class VirtualLoop(asyncio.SelectorEventLoop):
    """Instead of sleeping, it puts its clock forward."""

    def __init__(self):
        self.clock = 0.0
        selector = selectors.SelectSelector()
        selector.select = self._skip
        super().__init__(selector)

    def _skip(self, timeout):
        assert timeout is not None, "everything is waiting, and nothing is due"
        self.clock += timeout
        return []

    def time(self):
        return self.clock
