"""Practice's schedule in the backups of earlier releases."""

from memory_storage import MemoryStorage

from farkle.play.backup.merging import merge_settings
from farkle.play.storage.settings import Settings
from farkle.play.storage.shelf import Shelf


def test_it_is_taken_in_by_a_device_that_has_moved_its_own():
    settings = Settings(Shelf(MemoryStorage()))
    settings.set(practice={})
    theirs = {"standard/4000,6500/600/125": ["pushing_too_far", 9, 1, False]}
    merge_settings(settings, {"practice": theirs})
    assert settings.get("practice", {}) == theirs
