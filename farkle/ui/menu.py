"""The menu: a few links, and the settings."""

from collections.abc import Callable
from functools import partial

from farkle.ui.core.buttons import link_button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.core.services import Services
from farkle.ui.parts.controls import Choose, radio, segments, switch
from farkle.ui.table.tempo import SPEEDS
from farkle.ui.text import language, say
from farkle.ui.theme import CHOICES, chosen

_LINKS = {"home": "primary", "new": "plain", "guide": "plain"}
"""Each link's route, and its kind of button."""


def menu_view(
    services: Services, change: Callable[[str, object], None], switch_language: Choose
) -> list[Node]:
    """The menu's content. `change` is given a setting's key and its new value."""
    settings = services.settings

    def toggle(key: str, label: str, note: str = "", *, default: bool = False) -> Node:
        return switch(key, label, settings.get(key, default), partial(change, key), note)

    def turn_speech(on: bool) -> None:
        change("speech", on)
        services.browser.speak(say("spoken.sample") if on else "")

    def swatches(key: str, label: str, names: dict[str, str]) -> Node:
        # The ids have a prefix because the table has a #felt and dice of its own.
        choices = (
            h(
                "label.swatch",
                radio(f"theme-{key}", value, chosen(settings, key), partial(change, key)),
                _sample(key, value),
                name,
            )
            for value, name in names.items()
        )
        return h("div.swatches", *choices, role="radiogroup", aria_label=label)

    links = (
        link_button(kind, say(f"menu.route.{route}"), route, on_click=services.dialogs.close)
        for route, kind in _LINKS.items()
    )
    languages = (
        h("label", radio("language", code, language(), switch_language), h("span", name), lang=code)
        for code, name in services.browser.language_names().items()
    )
    speeds = {each: say(f"menu.speeds.{each}") for each in SPEEDS}
    schemes = {each: say(f"menu.schemes.{each}") for each in CHOICES["scheme"]}
    felts = {each: say(f"menu.felts.{each}") for each in CHOICES["felt"]}
    dice = {each: say(f"menu.dice.{each}") for each in CHOICES["die"]}
    sizes = {each: say(f"menu.sizes.{each}") for each in CHOICES["size"]}
    size, speaks = chosen(settings, "size"), settings.get("speech", False)
    no_voice = "" if services.browser.has_voice() else say("menu.no_voice")
    speed, scheme = settings.get("speed", "normal"), chosen(settings, "scheme")
    return [
        h("nav.links", *links),
        _group(
            say("menu.size"),
            segments("size", say("menu.size"), sizes, size, partial(change, "size")),
        ),
        _group(
            say("menu.speed"),
            segments("speed", say("menu.speed"), speeds, speed, partial(change, "speed")),
        ),
        _group(
            say("menu.look"),
            swatches("felt", say("menu.felt"), felts),
            swatches("die", say("menu.die"), dice),
            segments("scheme", say("menu.scheme"), schemes, scheme, partial(change, "scheme")),
        ),
        _group(
            say("menu.play"),
            toggle("sound", say("menu.sound"), default=True),
            switch("speech", say("menu.speech"), speaks, turn_speech, no_voice),
            toggle("shortcuts", say("menu.shortcuts"), say("menu.shortcuts_note"), default=True),
            toggle("outline", say("menu.outline")),
            toggle("remarks", say("menu.remarks"), default=True),
            toggle("keys", say("menu.keys"), say("menu.keys_note"), default=True),
        ),
        _group(
            say("menu.language"),
            h(
                "div.segments.languages",
                *languages,
                role="radiogroup",
                aria_label=say("menu.language"),
            ),
        ),
        _group(
            say("menu.help"),
            toggle("chance_bar", say("menu.chance_bar")),
            toggle("coach", say("menu.coach"), say("menu.coach_note")),
            h("small", say("menu.help_note")),
        ),
    ]


def _group(title: str, *content: Child) -> Node:
    return h("div.settings", h("h3", title), *content)


def _sample(key: str, value: str) -> Node:
    """A patch of one felt, or one kind of die on the felt in use."""
    if key == "felt":
        return h("span.sample", data_felt=value)
    return h("span.sample", h("span.sample-die"), data_die=value)
