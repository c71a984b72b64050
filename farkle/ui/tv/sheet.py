"""The sheet Show on TV. Opening it sends nothing."""

from collections.abc import Callable
from functools import partial

from farkle.play.online.code import show_code
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.core.services import Services
from farkle.ui.text import say
from farkle.ui.tv.programme import Programme
from farkle.ui.tv.sending import Sender, current_show, put_on, sender_for, stop
from farkle.ui.tv.words import say_reach


def show_sheet(services: Services, programme: Callable[[], Programme]) -> None:
    """Offer to put the game that `programme` gives on other screens, or to stop."""

    def begin(*, relayed: bool) -> None:
        put_on(services, programme(), relayed=relayed)
        services.browser.guard_taps()

    def end() -> None:
        stop(services)
        services.dialogs.close()
        services.browser.guard_taps()

    def content() -> list[Child]:
        show = current_show(services)
        is_sent = show and show.secret and show.source in programme().sources
        window = h(
            "a.button.plain",
            say("tv.window"),
            href=services.browser.link_to("tv/here"),
            target="_blank",
            rel="noopener",
            on_click=partial(begin, relayed=False),
        )
        offer = [
            h("p", say("tv.lead")),
            button(
                "primary.large",
                say("tv.instead" if show and show.secret else "tv.begin"),
                partial(begin, relayed=True),
            ),
            h("small", say("tv.privacy")),
        ]
        parts = (
            _invitation(services, sender_for(services, show.secret)) if show and is_sent else offer
        )
        return [
            h("div.stack.tight.tv-offer", *parts, data_fallback_focus="tv-stop"),
            h("div.stack.tight", window, h("small", say("tv.window_note"))),
            button("plain", say("tv.stop"), end, id="tv-stop") if show else None,
        ]

    services.dialogs.show(say("tv.title"), content)


def _invitation(services: Services, sender: Sender) -> list[Node]:
    if not sender.code:
        return [h("p", say_reach(sender.trouble or "connecting"), role="status")]
    address = services.browser.link_to("tv").partition("//")[2]
    steps = h(
        "div.stack.tight",
        h("p", say("tv.how"), " ", h("strong.tv-address", address)),
        h("p.board-code", show_code(sender.code), id="tv-code"),
    )
    reach = sender.line.reach
    return [
        h("div.invite", steps, h("img.qr", src=sender.qr, alt=say("tv.qr"))),
        services.clipboard.field("tv-link", say("tv.link"), sender.link),
        h("p", say_reach(reach), id="tv-reach", role="status", data_reach=reach),
    ]
