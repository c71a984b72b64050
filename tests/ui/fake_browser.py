"""A browser made of plain Python, in which time passes only when a test says so."""

import asyncio
import json
import random
from pathlib import Path

from memory_storage import MemoryStorage
from pseudo_language import PseudoFormats, disguised

import farkle.strategy
from farkle.tools.wording import catalogues
from farkle.ui.text import use_language

STATIC = Path(farkle.strategy.__file__).parent
LANGUAGES = catalogues()
SITE = "https://farkle.test/"
NEW_YEAR_2027 = 1_798_761_600


class Device:
    """What the tabs of one browser share."""

    def __init__(self, loop):
        self.loop = loop
        self.storage = MemoryStorage()
        self.tabs = []
        self.lock_queues = {}
        self.network = None
        self.second_part = None
        """A queue that holds the second part back from new tabs: put True, or an error."""
        self.epoch = NEW_YEAR_2027 + 12 * 3600


class TabStorage:
    """One tab's view of storage. The other tabs hear of its changes, unless they are `deaf`."""

    def __init__(self, tab):
        self._tab, self._shared = tab, tab.device.storage
        self.get, self.keys = self._shared.get, self._shared.keys

    def set(self, key, text):
        if self.get(key) != text:
            self._shared.set(key, text)
            self._tell_others()

    def remove(self, key):
        self._shared.remove(key)
        self._tell_others()

    def _tell_others(self):
        for other in self._tab.device.tabs:
            if other is not self._tab and not other.deaf:
                other.tell_of_other_tab()


class FakeLock:
    def __init__(self, tab, queue):
        self._tab, self._queue = tab, queue

    @property
    def mine(self):
        return self._queue[-1:] == [self._tab]

    def take(self):
        others = [tab for tab in self._queue if tab is not self._tab]
        self._queue[:] = [*others, self._tab]
        for tab in others[-1:]:
            tab.tell_of_other_tab()
        answer = self._tab.device.loop.create_future()
        answer.set_result(bool(others))
        return answer

    def rival_seen(self):
        pass


class FakeFile:
    def __init__(self, data):
        self._data, self.size = data, len(data)

    async def read(self):
        return self._data


class FakeBrowser:
    """One tab. It notes each effect in an attribute, for a test to look at."""

    release = "static-test"
    can_share = can_share_files = True
    hidden = refuses_sharing = False
    has_update = True
    """None stands for a host that cannot be reached."""
    persisted, installs_by, installed = True, "", False
    offers_early_table = False
    voice_installed = True

    def __init__(self, device, route, seed=1):
        self.device, self.route = device, route
        self.storage = TabStorage(self)
        self.has_second_part = device.second_part is None
        self.history, self.announced, self.guards = [], [], []
        self.memory_freed, self.spoken = 0, []
        self.storage_watchers = []
        self.queued_faces, self._random = [], random.Random(seed)
        self.sounds, self.shared, self.errors, self.fetched = [], [], [], []
        self.downloads, self.awake_for, self.missing_files = {}, set(), set()
        self.focused = self.scrolled_to = self.copied = self.chooser = None
        self.deaf = self.reloaded = self._due = False
        self.clipboard_works, self.persist_requests = True, 0

    def connect(self, page, render):
        self._page, self._render = page, render
        self.tasks = page.services.tasks
        self.device.tabs.append(self)

    def close(self):
        self.device.tabs.remove(self)
        self._render = lambda view: None
        self._page.screen.tasks.cancel()
        self.tasks.cancel()
        for queue in self.device.lock_queues.values():
            if self in queue:
                queue.remove(self)
                for heir in queue[-1:]:
                    heir.tell_of_other_tab()

    def tell_of_other_tab(self):
        for watcher in (self._page.other_tab_acted, *self.storage_watchers):
            self.device.loop.call_soon(self.tasks.run, watcher)

    def now(self):
        return self.device.epoch + self.device.loop.time()

    def random_bytes(self, count):
        """First the faces that the test has queued, then a seeded stream."""
        if count > 6:
            return self._random.randbytes(count)
        faces = self.queued_faces
        return bytes(
            faces.pop(0) - 1 if faces else self._random.randrange(256) for _ in range(count)
        )

    def go(self, route):
        if route != self.route:
            self.history.append(self.route)
        self.route = route
        self._page.open_route()

    @property
    def can_go_back(self):
        return bool(self.history)

    def back(self):
        self.route = self.history.pop()
        self._page.open_route()

    def replace_route(self, route):
        self.route = route

    def link_to(self, route):
        return f"{SITE}#{route}"

    def reload(self):
        self.reloaded = True

    async def fetch_update(self):
        if self.has_update is None:
            raise OSError("offline")
        return self.has_update

    def redraw(self):
        if not self._due:
            self._due = True
            self.device.loop.call_soon(self._draw)

    def _draw(self):
        self._due = False
        self._page.draw(self._render)

    def apply_theme(self, theme):
        self.theme = theme

    def focus(self, selector, only_from=""):
        self.focused = self.focused if only_from else selector

    def scroll_to(self, selector):
        self.scrolled_to = selector

    def choose_file(self, selector):
        self.chooser = selector

    def guard_taps(self, *, until_quiet=False):
        self.guards.append("until quiet" if until_quiet else "brief")

    def free_memory(self):
        self.memory_freed += 1

    def language_names(self):
        return {code: disguised(words["app.language_name"]) for code, words in LANGUAGES.items()}

    async def switch_language(self, code):
        await self.load_library(f"languages/{code}.json")
        words = LANGUAGES[code]
        use_language(
            {**{key: disguised(words[key]) for key in words}, "app.language": code}, PseudoFormats()
        )

    async def is_persisted(self):
        return self.persisted

    def install_method(self):
        return self.installs_by

    def install(self):
        self.installed = True

    def announce(self, line):
        self.announced.append(line)

    def play_sound(self, name):
        self.sounds.append(name)

    def has_voice(self):
        return self.voice_installed

    def speak(self, line):
        self.spoken.append(line)

    def keep_awake(self, who, wanted):
        (self.awake_for.add if wanted else self.awake_for.discard)(who)

    def tab_lock(self, name):
        return FakeLock(self, self.device.lock_queues.setdefault(name, []))

    async def ask_to_persist(self):
        self.persist_requests += 1

    def download(self, name, text):
        self.downloads[name] = text

    def copy(self, text):
        self.copied = text if self.clipboard_works else None
        return asyncio.sleep(0, self.clipboard_works)

    def share(self, text, url, picture=None):
        if not self.refuses_sharing:
            self.shared.append((text, url) if picture is None else (text, url, picture))
        return asyncio.sleep(0, not self.refuses_sharing)

    async def paint_result(self, content):
        return json.loads(json.dumps(content)) if self.can_share_files else None

    async def fetch_static(self, name):
        await self.load_library(name)
        return (STATIC / name).read_bytes()

    async def load_library(self, name):
        self.fetched.append(name)
        if name in self.missing_files:
            raise FileNotFoundError(name)

    async def load_second_part(self, progress):
        progress(0.25)
        if (answer := await self.device.second_part.get()) is not True:
            raise answer
        self.has_second_part = True

    async def load_transport(self):
        return self.device.network.transport_for(self)

    def log_error(self, traceback):
        self.errors.append(traceback)
        return traceback
