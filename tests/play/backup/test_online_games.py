"""Online games in progress, in backups and set aside."""

import json

import pytest
from play.online.friends import World, link, reloaded, send, take_turn
from saved_data import profile

from farkle.play import backup
from farkle.play.backup.online_games import taking_in
from farkle.play.backup.restoring import restore
from farkle.play.online.saved import load, load_all
from farkle.play.online.session import Session
from farkle.play.storage.settings import Settings
from farkle.play.storage.store import Store
from farkle.strategy.slices import finish


def backup_of(shelf):
    return backup.write_backup(Store(shelf), Settings(shelf))


def imported(text, shelf):
    list(backup.reading(text, parcel := backup.Parcel()))
    finish(backup.merging(parcel, Store(shelf), Settings(shelf)))
    restart(shelf)
    return parcel


def restart(shelf):
    restore(Store(shelf), Settings(shelf), shelf.set_aside_keys())


def opened(device, code):
    session = Session(load(device.shelf, code), device)
    list(session.view.updating())
    return session


def test_only_a_backup_with_a_game_in_progress_takes_the_new_format():
    world = World()
    ann, ben = world.game()
    watcher = world.open(link(ann))
    assert json.loads(backup_of(ann._device.shelf))["farkle_backup"] == 3
    world.play_out([ann, ben])
    for each in (ann, watcher):
        assert json.loads(backup_of(each._device.shelf))["farkle_backup"] == 1


@pytest.mark.parametrize("is_set_aside", [False, True])
def test_a_secret_is_stored_only_when_the_game_is_taken_in(is_set_aside):
    world = World()
    (ann, ben), device = world.game(), world.device()
    if is_set_aside:
        ann._device.shelf.set_aside(f"online:{ann.saved.code}", ValueError())
    parcel = imported(backup_of(ann._device.shelf), device.shelf)
    assert not any(ann.saved.secret in device.shelf.get(key) for key in device.shelf.keys(""))
    finish(taking_in(*parcel.online, device))
    again = opened(device, ann.saved.code)
    assert take_turn(again)
    send(again, ben)
    assert (ben.my_move, ben.view.claims) == (True, [])


@pytest.mark.parametrize("has_seat", [False, True])
def test_a_copy_that_is_here_keeps_its_later_moves_and_any_seat(has_seat):
    world = World()
    ann, ben = world.game()
    old = ben.saved.to_text()
    take_turn(ann)
    here = world.open(link(ann))
    if has_seat:
        here.take_seat(1)
    me = here.saved.me or ben.saved.me
    finish(taking_in(old, here._device))
    here = reloaded(here)
    assert (here.view.game, here.saved.me, here.my_move) == (ann.view.game, me, True)
    assert here.saved.is_current


def test_a_false_signature_or_secret_is_refused_and_nothing_is_stored():
    world = World()
    (ann, ben), device = world.game(), world.device()
    text, signature = ann.saved.to_text(), next(iter(ann.logs)).signature
    for old, new in (signature, signature[::-1]), (ann.saved.secret, ben.saved.secret):
        with pytest.raises(ValueError, match="altered"):
            finish(taking_in(text.replace(old, new), device))
    assert device.shelf.keys("") == []


def test_a_game_that_was_set_aside_comes_back_and_joins_an_older_copy():
    ann, _ = World().game()
    shelf, key, older = ann._device.shelf, f"online:{ann.saved.code}", ann.saved.to_text()
    take_turn(ann)
    for beneath in (None, older):
        shelf.set_aside(key, ValueError())
        if beneath:
            shelf.set(key, beneath)
        restart(shelf)
        assert (shelf.keys(""), reloaded(ann).view.game) == ([key], ann.view.game)


def test_one_that_still_cannot_be_read_stays_set_aside():
    ann, _ = World().game()
    shelf = World().device().shelf
    shelf.set("unreadable:1", ann.saved.to_text().replace("medium", "dragon"))
    restart(shelf)
    assert (shelf.keys(""), load_all(shelf)) == (["unreadable:1"], [])


def test_a_backup_has_an_earlier_releases_game_that_is_not_filed_yet():
    shelf, session = World().device().shelf, profile("f923f79", "online-guest")["online"]
    shelf.set("online", session)
    assert json.loads(backup_of(shelf))["set_aside"] == [session]
