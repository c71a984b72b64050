"""House rules: start from a preset, change anything, then play, save or share it."""

from functools import lru_cache, partial
from typing import NamedTuple

from farkle.engine.errors import FarkleError
from farkle.engine.names import LONGEST_NAME
from farkle.engine.options import MOST_TIMES, OPTIONS, PRESETS, Bonus
from farkle.engine.rules import Rules
from farkle.play.storage.house_rules import (
    forget_rules,
    free_name,
    same_but_for_length,
    save_rules,
    saved_as,
    saved_rules,
    to_toml,
)
from farkle.play.text.rule_links import from_link, to_link
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.nodes import Fixed, Node, h
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.parts.controls import card, drop_down, folded, text_field
from farkle.ui.parts.scoring import odds_table, rule_list, scoring_table
from farkle.ui.setup.draft import Draft, draft_of
from farkle.ui.setup.rule_form import RuleForm, advanced_options
from farkle.ui.text import language, say
from farkle.ui.text.errors import say_error


def open_screen(services: Services, link: str) -> "Editor":
    """The editor whose Play leads to New game."""
    return Editor(services, link, route="rules", set_up_route="new")


def open_for_pad(services: Services, link: str) -> "Editor":
    """The editor whose Play leads to the score pad's set-up."""
    return Editor(services, link, route="pad-rules", set_up_route="pad/new")


def open_for_online(services: Services, link: str) -> "Editor":
    """The editor whose Play leads to the set-up of an online game."""
    return Editor(services, link, route="online-rules", set_up_route="online")


class EditorState(NamedTuple):
    """The form, and what it amounts to."""

    draft: Draft
    rules: Rules
    """The last draft that was right."""
    error: FarkleError | None = None
    """What is wrong with the draft."""
    needs_name: bool = False
    """Whether Save has just been pressed for rules without a name."""
    replaced: Draft | None = None
    """The edits that Start from has just replaced, which Undo brings back."""


class Editor(Screen[EditorState]):
    """Opens on the rules in a link, or else on those chosen last. The address follows the form."""

    def __init__(self, services: Services, link: str, *, route: str, set_up_route: str) -> None:
        rules = services.settings.rules("rules")
        try:
            rules = from_link(link) if link else rules
        except FarkleError as error:
            services.notices.show("bad-link", say("editor.bad_link", reason=say_error(error)))
        super().__init__(services, EditorState(draft_of(rules), rules))
        self.title = say("editor.title")
        self._route, self._set_up_route = route, set_up_route
        self._opens_advanced = not rules.changes().keys().isdisjoint(advanced_options(rules.dice))
        saved = saved_rules(services.settings).get(rules.name)
        self._as_saved = rules if saved and same_but_for_length(saved, rules) else None
        """The form as it was when it last showed a saved rule set."""

    def close(self) -> None:
        self.services.notices.dismiss("bad-link")
        super().close()

    # The view

    def view(self) -> Node:
        draft, rules, error = self.state[:3]
        saved = saved_rules(self.services.settings).get(rules.name)
        is_saved = not error and saved is not None and to_link(saved) == to_link(rules)
        controls = RuleForm(draft, rules, error and error.details.get("key"), self._edit)
        about = h("span.about", say("app.advanced"), " ", h("small", say("editor.advanced_about")))
        advanced = h(
            "details", h("summary", about), *controls.advanced(), open=self._opens_advanced
        )
        form = h(
            "div.stack.rule-form",
            self._naming(),
            *controls.common(),
            h("div.card", advanced),
            h("div.row", link_button("plain", say("bags.title"), "dice")),
        )
        sharing = None if error else self._sharing(can_delete=is_saved)
        save = say("editor.saved" if is_saved else "editor.save")
        return self.page(
            "editor",
            h("div.columns", form, h("div.stack", _preview(rules, language()), sharing)),
            h(
                "div.footer",
                h("p.problem", self._problem(), role="alert"),
                button("ivory.large", save, self._save, aria_disabled=bool(error)),
                button("primary.large", say("editor.play"), self._play, aria_disabled=bool(error)),
            ),
        )

    def _problem(self) -> str:
        error = self.state.error
        if error is None:
            return say("editor.name_first") if self.state.needs_name else ""
        key = str(error.details.get("key"))
        if isinstance(allowed := OPTIONS.get(key), Bonus):  # The engine's words speak of syntax.
            option, way = say(f"editor.option.{key}"), self.state.draft.ways[key]
            return say(
                f"editor.bad_amount.{way}", option=option, most=allowed.most, times=MOST_TIMES
            )
        return say_error(error)

    def _naming(self) -> Node:
        draft, undo = self.state.draft, None
        name = text_field(
            "rules-name",
            draft.texts["name"],
            lambda text: self._edit(draft.with_text("name", text)),
            maxlength=LONGEST_NAME,
            placeholder=say("rules.house"),
        )
        presets = {preset: say(f"rules.name.{preset}") for preset in PRESETS}
        base = drop_down("rules-base", presets, str(draft.values["base"]), self._start_from)
        if replaced := self.state.replaced:
            restore = button("plain", say("editor.undo"), partial(self._edit, replaced))
            undo = h("div.setting", h("span", say("editor.restarted"), role="alert"), restore)
        return h(
            "section.card",
            h("label.setting.wide", h("span", say("editor.name")), name),
            h("label.setting.wide", h("span", say("editor.base")), base),
            undo,
            data_fallback_focus="rules-base",
        )

    def _sharing(self, *, can_delete: bool) -> Node:
        rules, browser = self.state.rules, self.services.browser
        link = browser.link_to(f"rules/{to_link(rules)}")
        download = partial(browser.download, "farkle-rules.toml", to_toml(rules))
        return card(
            say("editor.share"),
            self.services.clipboard.field("rules-link", say("editor.link"), link),
            button("plain", say("editor.delete"), self._delete) if can_delete else None,
            folded(say("app.advanced"), button("plain", say("editor.download"), download)),
        )

    # What the player does

    def _edit(self, draft: Draft) -> None:
        try:
            rules = Rules.from_dict(draft.values)
        except FarkleError as error:
            self.state = EditorState(draft, self.state.rules, error)
        else:
            self.state = EditorState(draft, rules)
            self.services.notices.dismiss("bad-link")
            self.services.browser.replace_route(f"{self._route}/{to_link(rules)}")

    def _start_from(self, preset: str) -> None:
        draft, rules, error, _, replaced = self.state
        self._edit(draft.with_preset(preset))
        self.state = self.state._replace(replaced=draft if error or rules.changes() else replaced)

    async def _save(self) -> None:
        if not self.state.rules.name:
            self.state = self.state._replace(needs_name=True)
            self.services.browser.focus("#rules-name")
        elif await self._store():
            self.services.settings.set(rules=self.state.rules.to_dict())
            self.services.browser.redraw()

    async def _store(self) -> bool:
        """Save the rules, asking first if others have their name. False if there is no answer."""
        rules, settings = self.state.rules, self.services.settings
        saved = saved_as(settings, rules.name)
        if saved and saved.but(name=rules.name) != rules:
            other = free_name(settings, rules.name)
            replaces = await self.services.dialogs.ask(
                say("editor.replace_title"),
                say("editor.replace", name=rules.name, other=other),
                yes=say("editor.replace_it"),
                no=say("editor.keep_both"),
            )
            if replaces is None:
                return False
            if not replaces:
                self._edit(self.state.draft.with_text("name", other))
        # A new name alone renames a set. With other changes too, it makes another.
        if self._as_saved and self._as_saved == rules and self._as_saved.name != rules.name:
            forget_rules(settings, self._as_saved.name)
        self._as_saved = self.state.rules
        save_rules(settings, self.state.rules)
        return True

    async def _delete(self) -> None:
        name, settings = self.state.rules.name, self.services.settings
        title, text = say("editor.delete_title"), say("editor.delete_text", name=name)
        yes, no = say("editor.delete_it"), say("app.cancel")
        if await self.services.dialogs.ask(title, text, yes=yes, no=no):
            forget_rules(settings, name)
            if same_but_for_length(settings.rules("rules"), self.state.rules):
                settings.set(rules={})
            self.services.browser.redraw()

    async def _play(self) -> None:
        rules, settings = self.state.rules, self.services.settings
        saved = saved_rules(settings).get(rules.name)
        # A saved set at the length that New game gave it has not been changed here.
        is_as_chosen = (
            saved and same_but_for_length(saved, rules) and rules == settings.rules("rules")
        )
        if not rules.name or is_as_chosen or await self._store():
            settings.set(rules=self.state.rules.to_dict())
            self.services.browser.go(self._set_up_route)


@lru_cache(maxsize=1)
def _preview(rules: Rules, _language: str) -> Fixed:
    scores = card(say("scoring.title"), scoring_table(rules), rule_list(rules))
    return Fixed(h("div.stack", scores, card(say("scoring.odds"), odds_table(rules))))
