"""What a table lets its players hear."""

from collections.abc import Callable

from farkle.ui.core.services import Services


class TableAudio:
    """Sounds and spoken scores, each as far as the settings allow."""

    def __init__(self, services: Services, has_the_floor: Callable[[], bool]) -> None:
        self._browser, self._settings = services.browser, services.settings
        self._has_the_floor = has_the_floor

    def play(self, sound: str) -> None:
        """Play a sound, if one is named."""
        if sound and self._settings.get("sound", True):
            self._browser.play_sound(sound)

    @property
    def speaks(self) -> bool:
        """Whether this tab says the scores aloud."""
        return self._settings.get("speech", False) and self._has_the_floor()

    def say(self, line: str) -> None:
        """Say a line, if there is one."""
        if line and self.speaks:
            self._browser.speak(line)

    def hush(self) -> None:
        """Stop speaking."""
        if self.speaks:
            self._browser.speak("")
