"""House rules: start from a preset, change anything, then play, save or share it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pyscript import window

from farkle.engine.errors import FarkleError
from farkle.engine.names import LONGEST_NAME, tidy_name
from farkle.engine.options import OPTIONS, PRESETS, Number, Value
from farkle.engine.rules import Rules
from farkle.play.house_rules import forget_rules, save_rules, saved_rules, to_toml
from farkle.play.rule_links import from_link, to_link
from farkle.play.typed import read_points
from farkle.web import dialogs
from farkle.web.browser import download, link_to
from farkle.web.controls import card, copy_field, segments, switch
from farkle.web.dom import Element, button, by_id, el, fill, flag, on, put, set_text
from farkle.web.notices import dismiss, notify
from farkle.web.scoring_table import odds_table, rule_list, scoring_table
from farkle.web.wording import number, say, say_error

if TYPE_CHECKING:
    from farkle.web.app import App

_GROUPS = {
    "winning": ("target", "ending", "tie", "roll_cap"),
    "banking": ("entry", "min_bank", "must_roll_hot_dice"),
    "combinations": (
        "three_ones",
        "of_a_kind",
        "straight",
        "low_straight",
        "high_straight",
        "three_pairs",
        "four_and_pair",
        "two_triplets",
        "no_score",
    ),
    "twists": ("farkle_penalty", "allow_negative", "carry_over"),
}


def show(app: App, link: str) -> None:
    """Open the screen on the rules in a link, or on those last chosen."""
    rules = app.settings.rules("rules")
    app.on_leave(partial(dismiss, "bad-link"))
    try:
        rules = from_link(link) if link else rules
    except FarkleError as error:
        notify("bad-link", say("editor.bad_link", reason=say_error(error)))
    Editor(app, rules)


class Editor:
    """The draft holds what is typed, right or wrong; `_rules` is the last that was right."""

    def __init__(self, app: App, rules: Rules) -> None:
        self._app = app
        self._rules = rules
        self._draft: dict[str, object] = dict(rules.to_dict())
        self._form, self._preview, self._sharing = el("div.stack"), el("div.stack"), el("div.stack")
        self._problem = el("p.problem", role="alert")
        self._save = button("ivory.large", say("editor.save"), self._store)
        self._play = button("primary.large", say("editor.play"), self._choose)
        app.show_page(
            "editor",
            say("editor.title"),
            el("div.columns", self._form, el("div.stack", self._preview, self._sharing)),
            el("div.footer", self._problem, self._save, self._play),
        )
        self._draw_form()
        self._draw_result()

    def _draw_form(self) -> None:
        name = el("input.field", id="rules-name", value=self._draft.get("name", ""))
        put(name, maxlength=LONGEST_NAME, placeholder=say("rules.house"), autocomplete="off")
        on(name, "input", lambda: self._change("name", tidy_name(name.value)))
        presets = (
            el("option", say(f"rules.name.{each}"), value=each, selected=each == self._rules.base)
            for each in PRESETS
        )
        base = el("select.field", *presets, id="rules-base")
        on(base, "change", lambda: self._start_from(base.value))
        fill(
            self._form,
            el(
                "section.card",
                el("label.setting.wide", el("span", say("editor.name")), name),
                el("label.setting.wide", el("span", say("editor.base")), base),
            ),
            *(
                card(say(f"editor.group.{group}"), *map(self._control, keys))
                for group, keys in _GROUPS.items()
            ),
        )

    def _control(self, key: str) -> Element:
        allowed, value = OPTIONS[key], self._draft[key]
        label, note = say(f"editor.option.{key}"), say(f"editor.note.{key}")
        change = partial(self._change, key)
        if allowed is bool:
            return switch(f"option-{key}", label, bool(value), change, note)
        words = el("span", label, el("small", note))
        if isinstance(allowed, Number | type):
            shown = number(value) if isinstance(value, int) and value else ""
            field = el("input.field", id=f"option-{key}", value=shown, inputmode="numeric")
            put(field, placeholder=say("editor.off"), autocomplete="off")
            on(field, "input", lambda: change(_typed_value(field.value)))
            return el("label.setting", words, field)
        choices = {each: say(f"editor.{key}.{each}") for each in allowed}
        return el("div.stack.tight", words, segments(key, label, choices, str(value), change))

    def _start_from(self, preset: str) -> None:
        self._draft = {**Rules.preset(preset).to_dict(), "name": self._draft.get("name", "")}
        self._change("base", preset)
        self._draw_form()

    def _change(self, key: str, value: Value) -> None:
        self._draft[key] = value
        problem, blamed = "", None
        try:
            self._rules = Rules.from_dict(self._draft)
        except FarkleError as error:
            problem, blamed = say_error(error), error.details.get("key")
        else:
            dismiss("bad-link")
            window.history.replaceState(None, "", f"#rules/{to_link(self._rules)}")
            self._draw_result()
        set_text(self._problem, problem)
        for field in self._form.querySelectorAll("input[inputmode]"):
            put(field, aria_invalid=flag(field.id == f"option-{blamed}"))
        for action in (self._save, self._play):
            put(action, aria_disabled=flag(bool(problem)))
        self._sharing.hidden = bool(problem)

    def _draw_result(self) -> None:
        rules = self._rules
        fill(
            self._preview,
            card(say("scoring.title"), scoring_table(rules), rule_list(rules)),
            card(say("scoring.odds"), odds_table(rules)),
        )
        saved = saved_rules(self._app.settings).get(rules.name)
        is_saved = saved is not None and to_link(saved) == to_link(rules)
        set_text(self._save, say("editor.saved" if is_saved else "editor.save"))
        file = partial(download, "farkle-rules.toml", to_toml(rules))
        actions = el(
            "div.row",
            button("plain", say("editor.download"), file),
            button("plain", say("editor.delete"), self._delete) if saved else None,
        )
        link = copy_field("rules-link", say("editor.link"), link_to(f"rules/{to_link(rules)}"))
        fill(self._sharing, card(say("editor.share"), link, actions))

    async def _store(self) -> None:
        rules, settings = self._rules, self._app.settings
        if not rules.name:
            set_text(self._problem, say("editor.name_first"))
            by_id("rules-name").focus()
            return
        if saved_rules(settings).get(rules.name, rules) != rules:
            title, text = say("editor.replace_title"), say("editor.replace", name=rules.name)
            if not await dialogs.ask(
                title, text, yes=say("editor.replace_it"), no=say("app.cancel")
            ):
                return
        save_rules(settings, rules)
        settings.set(rules=rules.to_dict())
        self._draw_result()

    async def _delete(self) -> None:
        name, settings = self._rules.name, self._app.settings
        title, text = say("editor.delete_title"), say("editor.delete_text", name=name)
        if await dialogs.ask(title, text, yes=say("editor.delete_it"), no=say("app.cancel")):
            forget_rules(settings, name)
            if settings.rules("rules").name == name:
                settings.set(rules={})
            self._draw_result()

    def _choose(self) -> None:
        rules, settings = self._rules, self._app.settings
        if rules.name and rules.name not in saved_rules(settings):
            save_rules(settings, rules)
        settings.set(rules=rules.to_dict())
        self._app.go(self._app.set_up_route)


def _typed_value(typed: str) -> Value:
    """A number, or the text itself for the engine to refuse by name."""
    try:
        return read_points(typed) if typed.strip() else 0
    except FarkleError:
        return typed
