"""The settings that change how the page looks. static/css/themes.css has their colours."""

from farkle.play.storage.settings import Settings

CHOICES = {
    "scheme": ("system", "light", "dark"),
    "felt": ("green", "blue", "wine", "slate"),
    "die": ("ivory", "ice", "rose", "honey"),
    "size": ("usual", "large", "huge"),
}
"""The values of each setting, with the default first."""


def chosen(settings: Settings, key: str) -> str:
    """The value of a setting in CHOICES."""
    value = settings.get(key, "")
    if key == "size" and value not in CHOICES[key] and settings.get("large_text", False):
        return "large"  # As 0.1.0 stored it.
    return value if value in CHOICES[key] else CHOICES[key][0]


def theme_of(settings: Settings) -> dict[str, str]:
    """Every setting that `Browser.apply_theme` takes."""
    return {key: chosen(settings, key) for key in CHOICES}
