"""The sheets that ask for a name: the player's own, or a new one for a friend."""

from collections.abc import Callable
from functools import partial

from farkle.engine.names import LONGEST_NAME, tidy_name
from farkle.play.daily.friends.circle import Circle, Friend
from farkle.play.daily.friends.sender import name_sender, sender_in
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Child, Handler, Node, h
from farkle.ui.core.services import Services
from farkle.ui.parts.controls import text_field
from farkle.ui.text import say


class _NameSheet:
    """A field and a button. `take` is given the name within the tap, so that it can share."""

    def __init__(self, services: Services, name: str, take: Callable[[str], object]) -> None:
        self._services, self._name, self._take = services, name, take
        self._problem = ""

    def show(self, title: str, label: str, note: str, submit: str, other: Child = None) -> None:
        self._services.dialogs.show(title, lambda: [self._form(label, note, submit, other)])
        self._services.browser.guard_taps()

    def _form(self, label: str, note: str, submit: str, other: Child) -> Node:
        field = text_field(
            "friend-name",
            self._name,
            self._type,
            dir="auto",
            maxlength=LONGEST_NAME,
            autofocus=True,
            aria_invalid=bool(self._problem),
        )
        return h(
            "form.stack.tight",
            h("label", label, for_="friend-name"),
            field,
            h("small", note),
            h("p.problem", self._problem, role="alert"),
            h("div.row.answers", other, h("button.button.primary", submit)),
            on_submit=self._submit,
        )

    def _type(self, name: str) -> None:
        self._name, self._problem = name, ""
        self._services.browser.redraw()

    def _submit(self) -> object:
        if not (name := tidy_name(tidy_name(self._name)[:LONGEST_NAME])):
            self._problem = say("friends.name.missing")
            self._services.browser.redraw()
            return None
        self._services.dialogs.close()
        self._services.browser.guard_taps()
        return self._take(name)


def ask_own_name(services: Services, submit: str, then: Handler) -> None:
    """Ask for the name on this device's links, and go on with `then` once it is stored."""
    from farkle.play.backup.identity import owner  # Slow to import, and seldom needed.

    def take(name: str) -> object:
        name_sender(services.settings, name, services.browser.random_bytes)
        return then()

    settings = services.settings.values()
    known = sender.name if (sender := sender_in(settings)) else owner(settings)
    words = say("friends.name.title"), say("friends.name.own"), say("friends.name.note")
    _NameSheet(services, known, take).show(*words, submit)


def edit_friend(services: Services, friend: Friend, then: Handler) -> None:
    """Offer to rename or remove a friend, and call `then` if either is done."""
    circle = Circle(services.shelf, services.settings)

    def rename(name: str) -> None:
        circle.rename(friend.id, name)
        then()

    remove = button("plain", say("friends.remove.button"), partial(_remove, services, friend, then))
    words = say("friends.name.friend"), say("friends.name.sent_as", name=friend.sent_name)
    _NameSheet(services, friend.name, rename).show(friend.name, *words, say("friends.save"), remove)


async def _remove(services: Services, friend: Friend, then: Handler) -> None:
    title, text = say("friends.remove.title", name=friend.name), say("friends.remove.text")
    yes, no = say("friends.remove.button"), say("app.cancel")
    if await services.dialogs.ask(title, text, yes=yes, no=no):
        Circle(services.shelf, services.settings).remove(friend.id)
        then()
