"""Installing the page as an app."""

from pyscript import window


def install_method() -> str:
    """How this browser installs an app: "prompt", "ios", or "" if it cannot or has."""
    if hasattr(window, "farkleInstallPrompt"):  # Kept by static/js/page.js.
        return "prompt"
    on_home_screen = getattr(window.navigator, "standalone", None)
    return "ios" if on_home_screen is False and window.navigator.maxTouchPoints else ""


def install() -> None:
    """Open the browser's own question about installing, which it will ask only once."""
    window.farkleInstallPrompt.prompt()
    del window.farkleInstallPrompt
