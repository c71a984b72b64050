"""Home's list of online games."""

from online_club import club as club  # noqa: PLC0414
from online_club import see
from play.online.friends import World, send, take_turn

from farkle.play.online.replay import Replayer
from farkle.play.online.saved import MOST_GAMES


def test_home_lists_twenty_games_without_replaying_any_and_there_is_no_room_for_more(
    club, monkeypatch
):
    ann = club.friend("Ann", "guide")
    world = World()
    for number in range(MOST_GAMES):
        world.now = ann.browser.now() - number
        host, guest = world.game()
        if number < MOST_GAMES - 2:
            take_turn(host)
            send(host, guest)
        ann.device.storage.items[f"farkle:online:{host.saved.code}"] = host.saved.to_text()
    ann.own_words.add("Ben")
    with monkeypatch.context() as patch:
        patch.delattr(Replayer, "replaying")
        ann.reload("home")
    rows = ann.texts('.home-actions [href^="#online/"]')
    assert rows[:2] == ["Your turn with Ben Ann 0 Ben 0"] * 2
    assert [row[:19] for row in rows[2:]] == ["Waiting for Ben Ann"] * 18
    assert ann.text(".home-actions summary") == "17 more online games"
    ann.wait(0.1)
    assert ann.device.badge == 2
    ann.go("online")
    ann.press("Invite friends")
    see(ann, "You are in 20 online games")
