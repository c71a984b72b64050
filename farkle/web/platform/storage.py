"""localStorage, which a browser may refuse at any time."""

from contextlib import suppress
from functools import cached_property
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import is_none

from farkle.play.storage.keys import StorageError


class LocalStorage:
    """The `Storage` that a `Shelf` is handed."""

    @cached_property
    def _get_item(self) -> Any:
        # Finding it costs more than calling it, and a tap reads some twenty times.
        return window.localStorage.getItem

    def get(self, key: str) -> str | None:
        try:
            text = self._get_item(key)
        except (JsException, AttributeError):
            return None
        return None if is_none(text) else str(text)

    def set(self, key: str, text: str) -> None:
        try:
            window.localStorage.setItem(key, text)
        except (JsException, AttributeError) as error:
            raise StorageError(str(error)) from error

    def remove(self, key: str) -> None:
        if self.get(key) is not None:
            window.localStorage.removeItem(key)

    def keys(self) -> list[str]:
        try:
            return list(window.Object.keys(window.localStorage).to_py())
        except (JsException, AttributeError):
            return []


async def ask_to_persist() -> None:
    """Ask the browser not to clear storage by itself. It may refuse, or ask the player."""
    with suppress(JsException, AttributeError):
        await window.navigator.storage.persist()


async def is_persisted() -> bool:
    """Whether the browser has promised not to clear storage by itself."""
    with suppress(JsException, AttributeError):
        return bool(await window.navigator.storage.persisted())
    return False
