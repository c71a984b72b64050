"""The one-time advice on keeping a history safe, by installing the page or by a backup."""

from functools import partial

from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import h
from farkle.ui.core.safekeeping import download_backup
from farkle.ui.core.services import Services
from farkle.ui.text import say


async def advise_once(services: Services) -> None:
    """Offer to install the page, and warn if the browser may clear what it has stored."""
    browser = services.browser
    is_safe, method = await browser.is_persisted(), browser.install_method()
    if is_safe and not method:
        return
    backup = button("small", say("data.export"), partial(download_backup, services))
    install = button("small.primary", say("keeping.install"), partial(_install, services))
    actions = [*([install] if method else []), *([] if is_safe else [backup])]
    key = (
        "keeping.offer"
        if is_safe
        else "keeping.at_risk_ios"
        if method == "ios"
        else "keeping.at_risk"
    )
    services.notices.show("keeping", say(key), *actions)


def _install(services: Services) -> None:
    services.notices.dismiss("keeping")
    if services.browser.install_method() == "prompt":
        services.browser.install()
        return
    steps = [
        h("p", say("keeping.ios_steps")),
        h("p", say("keeping.ios_storage")),
        button("plain", say("data.export"), partial(download_backup, services)),
        h("p", say("keeping.ios_links")),
    ]
    services.dialogs.show(say("keeping.install"), lambda: steps)
