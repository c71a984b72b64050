"""Quiet synthesised sound, and vibration."""

from functools import cache
from typing import Any

from pyscript import window
from pyscript.ffi import to_js

# Each note is (starts after, hertz, lasts), in seconds.
_TUNES: dict[str, tuple[str, list[tuple[float, float, float]]]] = {
    "throw": (
        "triangle",
        [(0.1, 900, 0.03), (0.17, 1250, 0.03), (0.27, 780, 0.03), (0.4, 1100, 0.02)],
    ),
    "select": ("triangle", [(0, 700, 0.05)]),
    "bank": ("sine", [(0, 660, 0.12), (0.09, 990, 0.3)]),
    "farkle": ("triangle", [(0, 247, 0.2), (0.16, 175, 0.45)]),
    "hot": ("sine", [(0, 587, 0.1), (0.08, 740, 0.1), (0.16, 880, 0.1), (0.24, 1175, 0.3)]),
    "last": ("sine", [(0, 440, 0.25), (0.25, 440, 0.5)]),
    "win": ("sine", [(0, 523, 0.2), (0.14, 659, 0.2), (0.28, 784, 0.2), (0.42, 1047, 0.7)]),
}
_BUZZES = {"throw": [12], "farkle": [70, 50, 110], "hot": [25, 40, 25], "win": [40, 50, 40, 50, 90]}
_VOLUME = 0.08


@cache
def speakers() -> Any:
    """The audio context, if the browser has one. Making it can hold up the page for a moment."""
    return window.AudioContext.new() if hasattr(window, "AudioContext") else None


def play(name: str) -> None:
    """Sound a moment. Browsers allow this only once the player has touched the page."""
    activation = getattr(window.navigator, "userActivation", None)
    if activation is not None and not activation.hasBeenActive:
        return
    if name in _BUZZES and hasattr(window.navigator, "vibrate"):
        window.navigator.vibrate(to_js(_BUZZES[name]))
    audio = speakers()
    if audio is None:
        return
    if audio.state != "running":
        audio.resume()
    wave, notes = _TUNES[name]
    for delay, hertz, lasts in notes:
        start = audio.currentTime + delay
        tone, loudness = audio.createOscillator(), audio.createGain()
        tone.type = wave
        tone.frequency.value = hertz
        loudness.gain.setValueAtTime(_VOLUME, start)
        loudness.gain.exponentialRampToValueAtTime(0.0001, start + lasts)
        tone.connect(loudness).connect(audio.destination)
        tone.start(start)
        tone.stop(start + lasts)
