"""All that a screen can ask of the browser. `farkle.web` provides it, and tests imitate it."""

from collections.abc import Awaitable, Callable, Mapping
from typing import TYPE_CHECKING, Protocol

from farkle.play.storage.keys import Storage

if TYPE_CHECKING:
    from farkle.ui.core.transport import Transport


class File(Protocol):
    """A file that the player has chosen."""

    size: int

    async def read(self) -> bytes:
        """Its content. Raises OSError."""


class TabLock(Protocol):
    """Which of the site's tabs is in charge of a game: the last to take the lock, while it lives.

    When that changes, the open screen's `other_tab_acted` is called.
    """

    @property
    def mine(self) -> bool:
        """Whether this tab is in charge."""

    def take(self) -> Awaitable[bool]:
        """Be in charge from now on. The answer is whether another tab was."""

    def rival_seen(self) -> None:
        """Note that another tab has acted. Without Web Locks, nothing else shows that."""


class Browser(Protocol):
    """The effects that screens can have, and the facts that they can ask for."""

    @property
    def storage(self) -> Storage:
        """localStorage."""

    @property
    def release(self) -> str:
        """A name that is different in every build of the site."""

    def now(self) -> float:
        """The time, in seconds since 1970."""

    def random_bytes(self, count: int) -> bytes:
        """Bytes from a cryptographic source."""

    # The address

    @property
    def route(self) -> str:
        """What follows the # in the address."""

    def go(self, route: str) -> None:
        """Open a route's screen at once, leaving a way back if the route is another."""

    @property
    def offers_early_table(self) -> bool:
        """Whether the page had a table to play on before Python arrived."""

    @property
    def can_go_back(self) -> bool:
        """Whether this address was reached from another of the site's screens."""

    def back(self) -> None:
        """Do as the browser's Back button does."""

    def replace_route(self, route: str) -> None:
        """Change the address, and nothing else."""

    def link_to(self, route: str) -> str:
        """The whole address of a route."""

    def reload(self) -> None:
        """Load the page again."""

    async def fetch_update(self) -> bool:
        """Fetch the newest release, and say whether a reload now opens another. Raises OSError."""

    # The page. Whatever takes a selector happens after the next drawing.

    def redraw(self) -> None:
        """Draw the view again, before the next event."""

    def apply_theme(self, theme: Mapping[str, str]) -> None:
        """Give the page the look that `farkle.ui.theme` describes."""

    def focus(self, selector: str, only_from: str = "") -> None:
        """Move the focus. With `only_from`, only from an element which matches that selector."""

    def scroll_to(self, selector: str) -> None:
        """Bring an element to the top of the window."""

    def choose_file(self, selector: str) -> None:
        """Open the chooser of a file input."""

    def guard_taps(self, *, until_quiet: bool = False) -> None:
        """Have buttons, and the keys for moves, do nothing for 400 ms.

        Call it when a button changes meaning under the finger. With `until_quiet`, they stay so
        for as long as the player keeps tapping. What appears or moves under a double tap needs
        no call: static/js/page/double_tap.js sees to that.
        """

    def announce(self, line: str) -> None:
        """Have a screen reader say a line, after whatever it is saying."""

    def language_names(self) -> dict[str, str]:
        """Each language's own name for itself, by its code."""

    async def switch_language(self, code: str) -> None:
        """Fetch a language, and have `farkle.ui.text` speak it. Raises OSError."""

    # The device

    @property
    def hidden(self) -> bool:
        """Whether the player is in another tab or app."""

    def play_sound(self, name: str) -> None:
        """Play a sound, with its vibration."""

    def has_voice(self) -> bool:
        """Whether the device has a voice of its own for the page's language."""

    def speak(self, line: str) -> None:
        """Say a line aloud in that voice, if there is one. An empty line stops the voice.

        The line follows the one being said, and takes the place of any that is still waiting.
        The caller checks the `speech` setting.
        """

    def keep_awake(self, who: object, wanted: bool) -> None:
        """Keep the screen on for as long as anybody wants it."""

    def free_memory(self) -> None:
        """Soon give back the memory of screens that have closed."""

    def tab_lock(self, name: str) -> TabLock:
        """The lock of this name."""

    async def ask_to_persist(self) -> None:
        """Ask the browser not to clear storage by itself. It may refuse, or ask the player."""

    async def is_persisted(self) -> bool:
        """Whether the browser has promised not to clear storage by itself."""

    def install_method(self) -> str:
        """How the page can be installed: by a "prompt", by hand on "ios", or "" for not at all."""

    def install(self) -> None:
        """Open the browser's prompt for installing. Call it within a tap."""

    def download(self, name: str, text: str) -> None:
        """Hand the player a text file."""

    def copy(self, text: str) -> Awaitable[bool]:
        """Put text on the clipboard. The answer is whether that worked. Call it within a tap."""

    @property
    def can_share(self) -> bool:
        """Whether the device has a share sheet."""

    def share(self, text: str, url: str, picture: object | None = None) -> Awaitable[bool]:
        """Open the share sheet, with any picture from `paint_result`. Call it within a tap.

        The answer is whether it opened, even if the player then sent nothing.
        """

    async def paint_result(self, content: Mapping[str, object]) -> object | None:
        """A picture of a game's result, or None where pictures cannot be shared."""

    async def fetch_static(self, name: str) -> bytes:
        """One of the site's own files. Raises OSError."""

    async def load_library(self, name: str) -> None:
        """Fetch a Python library, so that it can be imported. Raises OSError."""

    @property
    def has_second_part(self) -> bool:
        """Whether `load_second_part` has succeeded."""

    async def load_second_part(self, progress: Callable[[float], object]) -> None:
        """Fetch the rest of Farkle's modules, telling the share that has come. Raises OSError."""

    async def load_transport(self) -> "Transport":
        """Fetch what online play needs. Raises Unreachable."""

    def log_error(self, traceback: str) -> str:
        """Write an error to the console, and return it with the browser's name added."""
