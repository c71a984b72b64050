"""Loading the script and the list of relays, and what the script signs and opens."""

import json
import subprocess
import sys
from hashlib import pbkdf2_hmac

from friends import play, until
from player import SIDEWAYS
from playwright.sync_api import expect
from soak import soak_only

from farkle.play.online.relays import KIND
from farkle.tools.site import folder

SCRIPT = "await import(`${document.documentElement.dataset.static}js/online.js`)"
SEAL = f"""async ([seed, secret, text]) => ({SCRIPT}).seal(
  seed, secret, text, JSON.stringify({{ kind: {KIND}, created_at: 1800000000, tags: [] }}))"""
OPEN = f"""async ([seed, events]) => {{
  const script = {SCRIPT};
  return Promise.all(events.map(async (event) => (await script.open(seed, event)) ?? null));
}}"""
CALL = f"async ([name, ...values]) => ({SCRIPT})[name](...values)"


def test_nothing_is_fetched_early_and_a_failed_fetch_can_be_tried_again(club):
    club.relays()
    club.site.cache_control = "no-cache"
    ann = club.friend("Ann", "#table")
    ann.go("online")
    for size in SIDEWAYS["viewport"], ann.page.viewport_size:
        ann.page.set_viewport_size(size)
        for name in "Invite friends", "Join":
            expect(ann.page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    expect(ann.page.get_by_text("they see your IP address")).to_be_in_viewport()
    assert not ann.sockets
    assert not [name for name in club.site.requests if name.endswith(("online.js", "relays.json"))]

    club.site.faults["online.js"] = 503
    ann.paste("AAAAA-AAAAA")
    ann.expect("Cannot connect")
    club.site.faults.clear()
    ann.expect("No game has that code")
    ann.page.go_back()
    until(ann.sockets[0].is_closed, ann)


@soak_only("it builds a second site, and tests/tools/test_relays.py checks the option")
def test_a_site_built_with_its_own_relay_plays(club, tmp_path):
    (relay,) = club.relays()
    build = ["build", "--out", str(tmp_path / "site"), "--relay", relay.url]
    subprocess.run([sys.executable, "-m", "farkle", *build], check=True, capture_output=True)
    club.site.files = folder.read(tmp_path / "site")
    assert json.loads(club.site.files["relays.json"]) == [relay.url]
    club.site.relays = club.site.files["relays.json"]
    ann = club.friend("Ann")
    ben = club.friend("Ben", ann.create())
    ben.join()
    ann.start(ben)
    play(ann, ben, moves=2)
    assert {socket.url.rstrip("/") for socket in ann.sockets} == {relay.url}


def signed(event, secret, **changes):
    """An event with these changes, and a sound signature by this key."""
    import nostr_sdk as nostr

    keys, event = nostr.Keys.parse(secret), json.loads(event) | changes
    fields = {key: event[key] for key in ("created_at", "kind", "tags", "content")}
    unsigned = json.dumps({**fields, "pubkey": keys.public_key().to_hex()})
    return keys.sign_event(nostr.UnsignedEvent.from_json(unsigned)).as_json()


def test_the_script_opens_only_what_its_author_sealed_for_the_game(page, site):
    page.route("**/*.wasm", lambda route: None)  # The script needs no Python.
    page.goto(site.url)
    ann, ben = "11" * 32, "22" * 32
    seed = page.evaluate(CALL, ["seedFor", "AAAAAAAAAA"])
    assert seed == pbkdf2_hmac("sha256", b"AAAAAAAAAA", b"farkle board", 600_000).hex()
    event = page.evaluate(SEAL, [seed, ann, "hello"])
    elsewhere = page.evaluate(SEAL, ["bb" * 32, ann, "hello"])
    fields, other = json.loads(event), json.loads(elsewhere)
    assert "hello" not in event
    sound = [event, signed(event, ann)]
    unsound = {
        "another signature": json.dumps(fields | {"sig": other["sig"]}),
        "changed after signing": json.dumps(fields | {"created_at": 1}),
        "another author's ciphertext": signed(event, ben),
        "another game": elsewhere,
        "no event": "[",
    }
    assert page.evaluate(OPEN, [seed, sound]) == [[fields["pubkey"], "hello"]] * 2
    opened = page.evaluate(OPEN, [seed, list(unsound.values())])
    assert dict(zip(unsound, opened, strict=True)) == dict.fromkeys(unsound)

    key, digest = fields["pubkey"], "ab" * 32
    signature = page.evaluate(CALL, ["sign", ann, digest])
    assert page.evaluate(CALL, ["verify", key, digest, signature])
    for wrong in (key, "cd" * 32), ("ff" * 32, digest):
        assert page.evaluate(CALL, ["verify", *wrong, signature]) is False
