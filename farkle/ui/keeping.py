"""The advice on keeping a history safe, by installing the page or by a backup."""

from functools import partial

from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Child, h
from farkle.ui.core.safekeeping import ADVISED, download_backup, mark_today
from farkle.ui.core.services import Services
from farkle.ui.text import say


async def advise(services: Services) -> None:
    """Warn if the browser may clear what it has stored. Or else offer, once, to install."""
    is_safe, method = await services.browser.is_persisted(), services.browser.install_method()
    if not services.notices.is_quiet:
        return  # It can wait for a screen with nothing else to read.
    is_first = not services.shelf.get(ADVISED)
    mark_today(services, ADVISED)
    if not is_safe:
        text = say("keeping.warning_ios" if method == "ios" else "keeping.warning")
        action = button("small", say("keeping.protect"), partial(_explain, services, at_risk=True))
        services.notices.show("keeping", text, action)
    elif method and is_first:
        action = button("small", say("keeping.install_it"), partial(_install, services))
        services.notices.show("keeping", say("keeping.offer"), action)


def _install(services: Services) -> None:
    if services.browser.install_method() == "ios":
        _explain(services, at_risk=False)
        return
    services.notices.dismiss("keeping")
    services.dialogs.close()
    services.browser.install()


def _explain(services: Services, *, at_risk: bool) -> None:
    services.notices.dismiss("keeping")
    method = services.browser.install_method()
    risk = say("keeping.at_risk_ios" if method == "ios" else "keeping.at_risk")
    parts: list[Child] = [
        h("p", risk) if at_risk else None,
        button("primary", say("data.export"), partial(download_backup, services)),
    ]
    if method == "ios":
        parts.append(h("h3", say("keeping.install")) if at_risk else None)
        parts += [h("p", say(f"keeping.ios_{each}")) for each in ("steps", "storage", "links")]
    elif method:
        parts.append(button("plain", say("keeping.install"), partial(_install, services)))
    services.dialogs.show(say("keeping.title" if at_risk else "keeping.install"), lambda: parts)
