"""House rules: start from a preset, change anything, then play, save or share it."""

from functools import lru_cache, partial
from typing import NamedTuple

from farkle.engine.errors import FarkleError
from farkle.engine.rules import Rules
from farkle.play.house_rules import forget_rules, save_rules, saved_rules, to_toml
from farkle.play.rule_links import from_link, to_link
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Fixed, Node, h
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.parts.controls import card, folded
from farkle.ui.parts.scoring import odds_table, rule_list, scoring_table
from farkle.ui.setup.rule_form import Draft, draft_of, rule_form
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

    def close(self) -> None:
        self.services.notices.dismiss("bad-link")
        super().close()

    # The view

    def view(self) -> Node:
        draft, rules, error, needs_name = self.state
        saved = saved_rules(self.services.settings).get(rules.name)
        is_saved = saved is not None and to_link(saved) == to_link(rules)
        problem = say_error(error) if error else say("editor.name_first") if needs_name else ""
        form = rule_form(draft, error and error.details.get("key"), self._edit)
        sharing = None if error else self._sharing(can_delete=saved is not None)
        save = say("editor.saved" if is_saved else "editor.save")
        return self.page(
            "editor",
            h("div.columns", form, h("div.stack", _preview(rules, language()), sharing)),
            h(
                "div.footer",
                h("p.problem", problem, role="alert"),
                button("ivory.large", save, self._save, aria_disabled=bool(error)),
                button("primary.large", say("editor.play"), self._play, aria_disabled=bool(error)),
            ),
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

    async def _save(self) -> None:
        rules, settings = self.state.rules, self.services.settings
        if not rules.name:
            self.state = self.state._replace(needs_name=True)
            self.services.browser.focus("#rules-name")
            return
        if saved_rules(settings).get(rules.name, rules) != rules:
            title, text = say("editor.replace_title"), say("editor.replace", name=rules.name)
            if not await self._confirm(title, text, say("editor.replace_it")):
                return
        save_rules(settings, rules)
        settings.set(rules=rules.to_dict())
        self.services.browser.redraw()

    async def _delete(self) -> None:
        name, settings = self.state.rules.name, self.services.settings
        title, text = say("editor.delete_title"), say("editor.delete_text", name=name)
        if await self._confirm(title, text, say("editor.delete_it")):
            forget_rules(settings, name)
            if settings.rules("rules").name == name:
                settings.set(rules={})
            self.services.browser.redraw()

    async def _confirm(self, title: str, text: str, yes: str) -> bool | None:
        return await self.services.dialogs.ask(title, text, yes=yes, no=say("app.cancel"))

    def _play(self) -> None:
        rules, settings = self.state.rules, self.services.settings
        if rules.name and rules.name not in saved_rules(settings):
            save_rules(settings, rules)
        settings.set(rules=rules.to_dict())
        self.services.browser.go(self._set_up_route)


@lru_cache(maxsize=1)
def _preview(rules: Rules, _language: str) -> Fixed:
    scores = card(say("scoring.title"), scoring_table(rules), rule_list(rules))
    return Fixed(h("div.stack", scores, card(say("scoring.odds"), odds_table(rules))))
