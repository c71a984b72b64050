"""A stand-in for localStorage."""

from farkle.play.storage.keys import StorageError


class MemoryStorage:
    def __init__(self, items=(), room=float("inf")):
        self.items = dict(items)
        self.room = room

    def get(self, key):
        return self.items.get(key)

    def set(self, key, text):
        after = {**self.items, key: text}
        if sum(len(k) + len(v) for k, v in after.items()) > self.room:
            raise StorageError(key)
        self.items = after

    def remove(self, key):
        self.items.pop(key, None)

    def keys(self):
        return list(self.items)
