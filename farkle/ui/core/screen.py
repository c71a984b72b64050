"""The base of every screen."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import Tasks

State = TypeVar("State")


class Screen(ABC, Generic[State]):
    """A state, the methods that update it, and a view of it.

    The state is an immutable value, and replacing it redraws the page. The view's handlers are the
    screen's methods. They replace the state, and have their effects through `services`.
    """

    title = ""
    """For the heading and the browser's tab."""
    shows_history = False
    """Whether to open it afresh when another tab or an import adds or deletes finished games."""
    fills_window = False
    """Whether it is laid out as the table is, and not as a page that scrolls."""
    first_focus = "#page h1"

    def __init__(self, services: Services, state: State) -> None:
        self.services = services
        self.tasks = Tasks(services.tasks.report)
        """For work that stops when the screen closes."""
        self._state = state

    @property
    def state(self) -> State:
        """All that the view depends on, apart from stored data."""
        return self._state

    @state.setter
    def state(self, state: State) -> None:
        self._state = state
        self.services.browser.redraw()

    @abstractmethod
    def view(self) -> Node:
        """What the screen shows. It changes nothing."""

    def toolbar(self) -> Sequence[Child]:
        """The screen's own buttons in the top bar."""
        return ()

    def page(self, classes: str, *content: Child) -> Node:
        """The usual view: the title, with some content under it."""
        heading = h("h1", self.title, tabindex=-1)
        return h("div", h(f"div.{classes}", heading, *content), id="page")

    # What happens to a screen. Most screens need few of these.

    def start(self) -> None:
        """Begin any work, now that the screen is open."""

    def start_unasked(self) -> None:
        """Begin in place of `start`, when it is another tab that had the screen opened afresh."""
        self.start()

    def key_pressed(self, key: str) -> object:
        """Handle a key, named in lower case, that no field or dialog wants."""
        return None

    def other_tab_acted(self) -> None:
        """Catch up with storage or a `TabLock`, which another tab has changed."""

    def settings_changed(self) -> None:
        """Catch up with a change made in the menu."""

    def recover(self) -> None:
        """Go on after an unexpected error, which may have stopped some work."""

    def close(self) -> None:
        """Tidy up, now that the screen is being left."""
        self.tasks.cancel()
