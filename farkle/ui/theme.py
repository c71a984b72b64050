"""The settings that change how the page looks. static/css/themes.css has their colours."""

from farkle.play.storage.settings import Settings

CHOICES = {
    "scheme": ("system", "light", "dark"),
    "felt": ("green", "blue", "wine", "slate"),
    "die": ("ivory", "ice", "rose", "honey"),
}
"""The values of each setting, with the default first."""


def chosen(settings: Settings, key: str) -> str:
    """The value of a setting in CHOICES."""
    value = settings.get(key, "")
    return value if value in CHOICES[key] else CHOICES[key][0]


def theme_of(settings: Settings) -> dict[str, str | bool]:
    """Every setting that `Browser.apply_theme` takes."""
    choices = {key: chosen(settings, key) for key in CHOICES}
    return {**choices, "large_text": settings.get("large_text", False)}
