"""Your data: out as a backup, and in from a file or pasted text."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from farkle.engine.errors import FarkleError
from farkle.play import backup
from farkle.play.backup.identity import become, claim_games, is_stranger, owner
from farkle.play.backup.merging import Merged
from farkle.play.storage.keys import SET_ASIDE
from farkle.play.text.typed import read_text
from farkle.ui.core.browser import File
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.safekeeping import download_backup
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import in_slices
from farkle.ui.core.updating import needs_update, update_button
from farkle.ui.parts.controls import card, folded
from farkle.ui.stats.resuming import resume
from farkle.ui.text import say
from farkle.ui.text.errors import say_error


class DataState(NamedTuple):
    """The text in the box, and how an import is going."""

    pasted: str = ""
    progress: float | None = None
    problem: str = ""
    is_newer: bool = False
    """Whether the problem is that a newer release made the file."""


class DataCard(Screen[DataState]):
    """The part of My Stats that exports and imports. An import goes on if the player leaves."""

    def __init__(self, services: Services) -> None:
        super().__init__(services, DataState())
        self._is_open = True
        self._set_aside = 0

    def count_set_aside(self) -> None:
        """Look again at how many saves could not be read."""
        self._set_aside = len(self.services.shelf.keys(SET_ASIDE))

    def close(self) -> None:
        self._is_open = False
        super().close()

    def _paste(self, text: str) -> None:
        self.state = self.state._replace(pasted=text)

    async def _import_file(self, file: File) -> None:
        problem = say("data.unreadable")
        try:
            backup.check_size(file.size)
            data = await file.read()
            problem = say("data.no_decoder")
            await self.services.browser.load_library("charset_normalizer")
            text = read_text(data)
        except FarkleError as error:
            self._refuse(say_error(error), is_newer=needs_update(error))
        except OSError:
            self._refuse(problem)
        else:
            await self._import_text(text)

    async def _import_text(self, text: str) -> None:
        services, parcel, merged = self.services, backup.Parcel(), Merged()

        def steps() -> Iterator[None]:
            nonlocal merged
            for count, _ in enumerate(backup.reading(text, parcel)):
                self.state = self.state._replace(progress=count / parcel.expected)
                yield
            merged = yield from backup.merging(parcel, services.store, services.settings)

        self.state = self.state._replace(progress=0, problem="", is_newer=False)
        try:
            await in_slices(steps())
        except FarkleError as error:
            self._refuse(say_error(error), is_newer=needs_update(error))
            return
        finally:
            self.state = self.state._replace(progress=None)
        if self._is_open:
            services.browser.go(services.browser.route)  # Afresh, with the new games counted.
        services.notices.dismiss("keeping")  # The new games may have brought on the advice.
        if parcel.expected or not parcel.online:
            _tell_what_was_imported(services, parcel, merged)
        if parcel.online or is_stranger(services.settings, parcel.settings):
            _offer_identity(services, parcel.settings, parcel.online)

    def _refuse(self, reason: str, *, is_newer: bool = False) -> None:
        problem = say("data.refused", reason=reason)
        self.state = self.state._replace(problem=problem, is_newer=is_newer)

    def view(self) -> Node:
        services, (pasted, progress, problem, is_newer) = self.services, self.state
        choose = partial(services.browser.choose_file, "input[type=file]")
        box = h(
            "textarea.field",
            rows=8,
            value=pasted,
            aria_label=say("data.paste"),
            placeholder=say("data.example"),
            on_input=self._paste,
        )
        import_text = button("plain", say("data.import_text"), partial(self._import_text, pasted))
        return card(
            say("data.title"),
            h("p", say("data.lead")),
            h("p", say("data.set_aside", count=self._set_aside)) if self._set_aside else None,
            h(
                "div.row",
                button("plain", say("data.export"), partial(download_backup, services)),
                button("plain", say("data.import"), choose),
            ),
            h("input", type="file", hidden=True, on_file=self._import_file),
            h(
                "progress",
                max=1,
                value=progress or 0,
                hidden=progress is None,
                aria_label=say("data.import"),
            ),
            h("p.problem", problem, role="alert"),
            h("div.row", update_button(services)) if is_newer else None,
            folded(say("data.paste"), h("div.stack.tight", box, import_text)),
        )


def _tell_what_was_imported(services: Services, parcel: backup.Parcel, merged: Merged) -> None:
    counts = {"known": merged.known, "outdated": merged.outdated, "no_room": merged.no_room}
    sentences = [say("data.added", count=len(merged.added))]
    sentences += [say(f"data.{key}", count=count) for key, count in counts.items() if count]
    if merged.tours:
        sentences.append(say("tour.imported", count=merged.tours))
    if merged.friends_left_out:
        sentences.append(say("friends.left_out", count=merged.friends_left_out))
    waiting = [record for record in parcel.unfinished if record.notes["Id"] in merged.added]
    if not waiting:
        services.notices.show("imported", " ".join(sentences))
        return
    sentences.append(say("data.unfinished", count=len(waiting)))
    onward = button("small.primary", say("stats.continue"), partial(resume, services, waiting[0]))
    services.notices.show("imported", " ".join(sentences), onward)


def _offer_identity(services: Services, theirs: Mapping[str, Any], games: Sequence[str]) -> None:
    async def accept() -> None:
        become(services.settings, theirs)
        claim_games(services.shelf, theirs)
        services.notices.dismiss("identity")
        if games:
            from farkle.ui.stats.online_games import take_over  # Slow to import.

            await take_over(services, games)

    name = owner(theirs)
    sentences = [say("data.whose", name=name)] if is_stranger(services.settings, theirs) else []
    sentences += [say("data.online.whose", count=len(games))] if games else []
    yes = button("small", say("data.i_am", name=name) if name else say("data.online.mine"), accept)
    services.notices.show("identity", " ".join(sentences), yes)
