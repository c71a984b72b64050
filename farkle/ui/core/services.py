"""What a screen is handed."""

from collections.abc import Callable

from farkle.engine.dice import draw
from farkle.play.games.dice import Dice
from farkle.play.storage.settings import Settings
from farkle.play.storage.shelf import Shelf
from farkle.play.storage.store import Store
from farkle.ui.core.browser import Browser
from farkle.ui.core.clipboard import Clipboard
from farkle.ui.core.dialogs import Dialogs
from farkle.ui.core.notices import Notices
from farkle.ui.core.second_part import SecondPart
from farkle.ui.core.tasks import Tasks
from farkle.ui.text.stock_names import stock_names


class Services:
    """The browser, the stored data, and the parts of the page that outlast a screen."""

    def __init__(self, browser: Browser, report: Callable[[BaseException], None]) -> None:
        self.browser = browser
        self.shelf = Shelf(browser.storage)
        self.store = Store(self.shelf, stock_names)
        self.settings = Settings(self.shelf)
        self.dice: Dice = lambda dice: draw(dice, browser.random_bytes)
        self.tasks = Tasks(report)
        """For work that goes on after its screen has closed."""
        self.dialogs = Dialogs(browser)
        self.notices = Notices(browser.redraw, self.tasks)
        self.second_part = SecondPart(browser, self.shelf, self.notices, self.tasks)
        self.clipboard = Clipboard(browser)
        self.on_stored: Callable[[], object] = lambda: None
        """Has the open screen catch up with what something behind it has stored."""
