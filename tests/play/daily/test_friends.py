"""Stored friends, the player's own first attempts, and both in backups."""

import json
from dataclasses import replace
from datetime import timedelta

import pytest
from daily_games import ANN, BO, DAY, daily_game, finished_record
from memory_storage import MemoryStorage

from farkle.play import backup
from farkle.play.backup.identity import become, claim_games, is_stranger
from farkle.play.daily.friends.circle import DAYS_KEPT, Circle, Friend
from farkle.play.daily.friends.first_attempts import FirstAttempts
from farkle.play.daily.friends.sender import Sender, send_as, sender_in
from farkle.play.daily.friends.week import days_up_to, leaders, week_rows
from farkle.play.games.modes import DAILY_PRACTICE
from farkle.play.storage.settings import Settings
from farkle.play.storage.shelf import Shelf
from farkle.play.storage.store import Store
from farkle.strategy.slices import finish

CY = Sender("c" * 12, "Cy")
EVE = DAY - timedelta(1)


def news(sender, day=DAY, points=50):
    return Friend(sender.id, sender.name, day, {day: (points,) * 10})


class Phone:
    def __init__(self, sender=None, *records, friends=()):
        self.store = Store(Shelf(MemoryStorage()))
        self.settings = Settings(self.store.shelf)
        self.circle = Circle(self.store.shelf, self.settings)
        if sender:
            send_as(self.settings, sender)
        for record in records:
            self.store.keep(record)
        for friend in friends:
            self.circle.add(news(friend))

    def backup(self):
        return backup.write_backup(self.store, self.settings)

    def take(self, text):
        self.parcel = backup.Parcel()
        list(backup.reading(text, self.parcel))
        return finish(backup.merging(self.parcel, self.store, self.settings))

    def say_it_is_mine(self):
        assert is_stranger(self.settings, self.parcel.settings)
        become(self.settings, self.parcel.settings)
        claim_games(self.store.shelf, self.parcel.settings)

    @property
    def names(self):
        return [friend.name for friend in self.circle.friends().values()]

    @property
    def sends(self):
        return FirstAttempts(self.store).games(days_up_to(DAY))


def test_ties_share_a_day_and_the_lead():
    rows = week_rows([EVE, DAY], {"a": {EVE: 0}, "b": {DAY: 500}, "c": {DAY: 500}, "d": {}})
    assert [(row.id, row.wins) for row in rows] == [("b", 1), ("c", 1), ("a", 1), ("d", 0)]
    assert leaders(rows) == rows[:3]
    assert leaders(week_rows([DAY], {"a": {}})) == []


def test_the_newest_link_names_a_friend_unless_they_were_renamed():
    phone = Phone(friends=[BO])
    phone.circle.add(news(BO._replace(name="Old name"), EVE))
    assert phone.names == ["Bo"]
    phone.circle.rename(BO.id, "Grandpa")
    phone.circle.add(news(BO._replace(name="Robert"), DAY + timedelta(1)))
    assert phone.names == ["Grandpa"]
    phone.circle.rename(BO.id, "")
    assert phone.names == ["Robert"]


def test_old_days_make_room_but_a_very_late_link_is_still_read():
    friend = news(BO)
    for later in range(100):
        friend = friend.with_news(news(BO, DAY + timedelta(later)))
    assert len(friend.turns) == DAYS_KEPT
    assert DAY in friend.with_news(news(BO)).turns


def test_only_an_unhelped_first_attempt_on_the_true_dice_is_sent():
    def practice(day, seed, **notes):
        return finished_record(day, seed, mode=DAILY_PRACTICE, now=1e8, **notes)

    assert Phone(None, practice(DAY, 1), finished_record(DAY)).sends == {DAY: daily_game(DAY, 1)}
    helped = practice(DAY, 1, Assisted="yes")
    assert Phone(None, helped, finished_record(DAY, mode=DAILY_PRACTICE)).sends == {}
    assert Phone(None, helped, finished_record(DAY)).sends == {DAY: daily_game(DAY)}
    assert Phone(None, replace(finished_record(DAY), game=daily_game(EVE))).sends == {}


def test_a_relatives_backup_brings_friends_but_neither_me_nor_their_games():
    ann = Phone(ANN, finished_record(DAY, 1, now=2e9), friends=[BO])
    bo = Phone(BO, finished_record(DAY, 2), finished_record(EVE, 2), friends=[ANN, CY])
    ann.take(bo.backup())
    assert (sender_in(ann.settings.values()), ann.names) == (ANN, ["Bo", "Cy"])
    assert ann.sends == {DAY: daily_game(DAY, 1)}
    new = Phone()
    new.take(ann.backup())
    assert (sender_in(new.settings.values()), new.sends) == (None, {})
    new.say_it_is_mine()
    assert (sender_in(new.settings.values()), new.names, new.sends) == (ANN, ann.names, ann.sends)
    second = Phone(BO)
    second.take(ann.backup())
    assert (second.names, second.sends) == (["Cy"], bo.sends)


def test_a_backup_that_names_nobody_is_mine_only_on_a_device_that_has_sent_nothing():
    text = Phone(None, finished_record(DAY)).backup()
    fresh, ann = Phone(), Phone(ANN)
    for phone in (fresh, ann):
        phone.take(text)
    assert (list(fresh.sends), list(ann.sends)) == ([DAY], [])


def test_neither_of_my_ids_is_my_friend_once_i_say_that_a_backup_is_mine():
    earlier = Sender("d" * 12, "Ann")
    phone = Phone(earlier, friends=[ANN])
    phone.take(Phone(ANN).backup())
    phone.say_it_is_mine()
    assert (phone.names, phone.circle.add(news(earlier))) == ([], "own")


def test_an_older_release_finds_no_sender_among_a_backups_settings():
    written = json.loads(Phone(ANN, friends=[BO]).backup())
    assert (written["farkle_backup"], written["settings"]) == (1, {"format": 1})


def test_an_import_keeps_known_days_and_removals_and_counts_who_has_no_room():
    many = [Sender(f"{number:012x}", f"Friend {number}") for number in range(28)]
    mine, theirs = Phone(friends=[*many, BO, CY]), Phone(friends=[CY, ANN, Sender("e" * 12, "Em")])
    mine.circle.remove(CY.id)
    for day in (DAY, EVE):
        theirs.circle.add(news(BO, day, points=100))
    assert mine.take(theirs.backup()).friends_left_out == 1
    assert mine.names[28:] == ["Ann", "Bo"]
    assert mine.circle.friends()[BO.id].turns == {EVE: (100,) * 10, DAY: (50,) * 10}


@pytest.mark.parametrize("text", ["{", "[]", '{"name": 5}', "null"])
def test_a_damaged_friend_is_mended_by_their_next_link(text):
    phone = Phone(friends=[ANN])
    phone.store.shelf.set(f"friend:{BO.id}", text)
    Phone().take(phone.backup())
    assert phone.names == ["Ann"]
    phone.circle.add(news(BO))
    assert phone.names == ["Ann", "Bo"]
