"""Real Nostr relays on loopback. Run as a script, this is one of them."""

import asyncio
import socket
import subprocess
import sys
import tempfile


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
