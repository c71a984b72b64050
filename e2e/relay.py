"""Real Nostr relays on loopback. Run as a script, this is one of them."""

import asyncio
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from threading import Thread


class Relay:
    """A relay in a process of its own, which a test can kill and start again, empty."""

    def __init__(self, events_a_minute: int = 100_000) -> None:
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self.port}"
        self.events_a_minute = events_a_minute
        self.start()

    def start(self) -> None:
        self.store = tempfile.TemporaryDirectory()
        command = [sys.executable, __file__, self.port, self.events_a_minute, self.store.name]
        self.process = subprocess.Popen(
            list(map(str, command)), stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        assert self.process.stdout
        assert self.process.stdout.readline().strip() == b"ready"

    def stop(self) -> None:
        if self.process.poll() is None:
            self.process.kill()
            self.process.communicate()
            self.store.cleanup()


class Line:
    """One player's way to a relay, which a test can cut and mend."""

    def __init__(self, relay: Relay) -> None:
        self._server = socket.create_server(("127.0.0.1", 0))
        self.url = f"ws://127.0.0.1:{self._server.getsockname()[1]}"
        self._port, self._up = relay.port, True
        self._ends: list[socket.socket] = []
        Thread(target=self._serve, daemon=True).start()

    def cut(self) -> None:
        self._up = False
        for end in self._ends.copy():
            _hang_up(end)

    def mend(self) -> None:
        self._up = True

    def stop(self) -> None:
        self.cut()
        for each in (self._server, *self._ends):
            _hang_up(each)
            each.close()

    def _serve(self) -> None:
        with suppress(OSError):
            while near := self._server.accept()[0]:
                self._ends.append(near)
                self._ends.append(far := socket.socket())
                if not self._up or far.connect_ex(("127.0.0.1", self._port)):
                    _hang_up(near)
                    continue
                for ends in (near, far), (far, near):
                    Thread(target=_carry, args=ends, daemon=True).start()


def _hang_up(end: socket.socket) -> None:
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)


def _carry(source: socket.socket, sink: socket.socket) -> None:
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    _hang_up(sink)


async def serve(port: int, events_a_minute: int, folder: str) -> None:
    import nostr_sdk as nostr  # type: ignore[import-untyped]

    # Without this every query hangs.
    nostr.uniffi_set_event_loop(asyncio.get_running_loop())
    limit = nostr.RateLimit(max_reqs=100, notes_per_minute=events_a_minute)
    builder = nostr.LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit)
    relay = builder.database(await nostr.NostrLmdb.open(folder)).build()
    await relay.run()
    print("ready", flush=True)
    # Standard input ends when the test's process does.
    await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    asyncio.run(serve(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3]))
