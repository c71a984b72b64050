"""Friends' links and This week, through the screens."""

import random
import time
from datetime import timedelta

import pytest
from daily_games import ANN, BO, DAY, daily_game, finished_record, route_from
from fake_browser import SITE
from pseudo_language import revealed
from soak import size

from farkle.play.daily.friends import link
from farkle.play.daily.friends.circle import Circle, Friend
from farkle.play.daily.friends.sender import Sender
from farkle.play.daily.game import days_played, local_day
from farkle.play.daily.par import turn_scores
from farkle.strategy.choice import choices

EVE = DAY - timedelta(1)
HOUR = 3600


def set_clock(you, day, hour=12):
    """Have the device's own clock show this time."""
    you.device.epoch += time.mktime(day.timetuple()) + hour * HOUR - you.browser.now()


@pytest.fixture
def phone(visit):
    def phone(*records, **settings):
        stored = {f"game:{record.notes['Id']}": record.to_text() for record in records}
        you = visit("home", stored=stored, **settings)
        you.own_words |= {"Ann", "Bo"}
        set_clock(you, DAY)
        return you

    return phone


def play_out(you, seed=0, turns=10):
    """Make random moves in the game on the table, and return its total."""
    match, chance = you.page.screen.match, random.Random(seed)
    while match.game.turns < turns:
        match.play(chance.choice(choices(match.game)))
    return match.game.totals[0]


def week(you):
    """Each person's totals, by name."""
    you.go("week")
    cells = you.texts(".week td")
    return {name: cells[7 * n : 7 * n + 7] for n, name in enumerate(you.texts(".week .name"))}


def total(day=DAY, seed=0):
    return f"{daily_game(day, seed).totals[0]:,}"


def test_share_asks_for_a_name_once_and_passes_no_friend_on(phone):
    you = phone(finished_record(DAY), finished_record(EVE))
    you.go(route_from(BO, seed=1))
    you.wait_until(lambda: you.count(".daily-result[data-done]"))
    assert total(seed=1) in you.text(".daily-friend")
    you.press("Share")
    you.press("Share")
    assert (you.text("dialog .problem"), you.browser.shared) == ("Please type a name.", [])
    you.fill("Your name", " Ann ")
    you.press("Share")
    you.press("Share")
    first, second = (url for _, url in you.browser.shared)
    sender = Sender(you.services.settings.get("sender", {})["id"], "Ann")
    assert first == second == f"{SITE}#{route_from(sender, days=2)}"
    you.go(first)
    assert you.text(".notice").startswith("This is your own link.")
    you.press("This week")
    assert set(you.texts(".week .name")) == {"You", "Bo"}


def test_a_friend_is_named_and_each_of_their_turns_follows_yours(phone):
    you, turns = phone(), turn_scores(daily_game(DAY, 1))
    you.go(route_from(ANN, seed=1))
    assert you.text("#banner") == f"Ann scored {total(seed=1)}"
    assert "Can you beat Ann?" in you.status
    assert you.texts("#seats .name") == ["You", "Ann"]
    assert (you.count('#seats [data-initial="A"]'), you.count("#seats button")) == (1, 1)
    for turn in range(3):
        while you.wait_for_my_move() and you.page.screen.match.game.turns == turn:
            assert you.totals[1] == sum(turns[:turn])
            you.type("a b" if you.page.screen.match.game.dice else "r")
    you.reload("daily")
    assert (you.texts("#seats .name")[1], you.totals[1]) == ("Ann", sum(turns[:3]))
    assert sum(turns[:3])


def test_a_late_first_attempt_has_no_help_and_counts_for_the_table_alone(phone):
    you, earlier = phone(), EVE - timedelta(1)
    you.go(route_from(ANN, EVE, days=2))
    assert "It counts for This week, but not for your streak." in you.status
    you.type("r")
    you.wait(5)
    assert not you.count("#assistant")
    begun = you.page.screen.match.game
    you.go(f"daily/{earlier}")
    other = play_out(you)
    assert week(you)["You"][4:] == [f"{other:,}", "Play", "Play"]
    you.press("Play the dice of Jan 4")
    assert you.page.screen.match.game == begun
    first = play_out(you)
    you.reload()
    you.wait_until(lambda: you.count("#rematch"))
    you.press("Play again")
    assert f"Friends see your first game: {first:,}." in you.status
    you.type("r")
    you.wait(5)
    assert you.count("#assistant")
    assert play_out(you, seed=5) != first
    assert week(you)["You"][5] == f"{first:,}"
    assert days_played(you.services.store) == {}


def test_a_second_link_does_not_replace_a_day(phone):
    you = phone()
    you.go(route_from(ANN))
    you.go(route_from(ANN, seed=1, days=2))
    assert you.text(".notice").startswith("Ann has played a day twice.")
    assert you.text("#banner") == f"Ann scored {total()}" != f"Ann scored {total(seed=1)}"
    assert week(you)["Ann"][5:] == [total(EVE, 1), total()]


def test_a_bad_link_says_so_and_still_opens_the_day(phone, monkeypatch):
    you = phone()
    with monkeypatch.context() as patch:
        patch.setattr(link, "VERSION", "2")
        newer = route_from(ANN)
    for route, words in ((route_from(ANN)[:-1], "cut short or changed"), (newer, "newer Farkle")):
        you.go(route)
        assert words in you.text(".notice")
        assert (you.page.screen.match.day, you.is_enabled("Roll")) == (DAY, True)
    assert you.count(".notice .row .button") == 1
    assert (list(week(you)), you.count(".notice")) == (["You"], 0)


def test_a_friend_is_renamed_and_removed_and_comes_back_only_when_asked(phone):
    you = phone()
    you.go(route_from(ANN))
    you.go("week")
    you.press("Ann")
    you.fill("Name in your table", "Mum")
    you.press("Save")
    assert you.text(".week-card h2") == "Mum leads with 1 day won"
    you.press("Mum")
    you.press("Remove")
    you.press("Remove")
    assert you.texts(".week .name") == ["You"]
    you.go(route_from(ANN))
    assert you.texts("#seats .name") == ["You", "Ann"]
    assert list(week(you)) == ["You"]
    you.back()
    you.press("Add again")
    assert list(week(you)) == ["Ann", "You"]


def test_the_31st_friend_can_be_played_and_is_added_once_there_is_room(phone):
    you = phone()
    circle = Circle(you.services.shelf, you.services.settings)
    for number in range(30):
        circle.add(Friend(f"{number:012x}", "Bo", DAY, {}))
    you.go(route_from(ANN))
    assert you.text(".notice").startswith("Your table is full at 30 friends. To add Ann")
    assert you.texts("#seats .name") == ["You", "Ann"]
    you.press("This week")
    you.press("Bo 30")
    you.press("Remove")
    you.press("Remove")
    you.back()
    assert (you.count(".notice"), len(week(you)), you.text(".week .name")) == (0, 31, "Ann")


def test_whole_messages_can_be_pasted(phone):
    you = phone()
    you.press("This week")
    you.fill("Paste a friend’s link", "I got 5,350, beat me")
    you.press("Open the link")
    assert you.text("form .problem").startswith("There is no link")
    escaped = f"{SITE}#{route_from(BO, EVE)}".replace("/", "%2F").replace("#", "%23")
    you.fill("Paste a friend’s link", f"Bo: {escaped}&s=1\nAnn: _{SITE}#{route_from(ANN)}_. Go!")
    you.press("Open the link")
    assert (you.text("#banner"), you.count(".notice")) == (f"Ann scored {total()}", 0)
    assert week(you)["Bo"][5] == total(EVE)


def test_the_week_is_shared_in_words_and_as_a_picture_under_the_players_name(phone):
    you = phone(finished_record(EVE), finished_record(EVE - timedelta(1)), sender=BO._asdict())
    you.go(route_from(ANN, DAY - timedelta(7)))
    you.go(route_from(ANN))
    you.go("calendar")
    you.press("This week")
    assert you.text(".week-card h2") == "You lead with 2 days won"
    you.press("Share")
    you.press("Share a picture")
    (text, url), (_, _, picture) = you.browser.shared
    assert revealed(text).splitlines() == [
        "Farkle, Dec 30, 2026 to Jan 5, 2027",
        "Bo leads with 2 days won",
        "⬜⬜⬜⬜🏆🏆⬜ Bo: 2 days won",
        "⬜⬜⬜⬜⬜⬜🏆 Ann: 1 day won",
    ]
    assert [(row["name"], row["totals"][5]) for row in picture["rows"]] == [
        ("Bo", total(EVE)),
        ("Ann", "–"),
    ]
    assert url.startswith(f"{SITE}#daily/{DAY}/")
    you.press("Previous week")
    assert you.texts(".week [data-won]") == [total(DAY - timedelta(7))]


def test_a_relatives_imported_game_does_not_take_my_turn_at_the_day(phone):
    ann, bo = phone(sender=ANN._asdict()), phone(finished_record(DAY), sender=BO._asdict())
    bo.go("stats")
    bo.press("Download a backup")
    bo.wait_until(lambda: bo.browser.downloads)
    ann.go("stats")
    ann.upload(bo.browser.downloads.popitem()[1].encode())
    ann.wait_until(lambda: ann.count("#notice-identity"))
    assert week(ann)["You"][6] == "Play"
    ann.press("Play the dice of Jan 5")
    own = play_out(ann, seed=3)
    assert week(ann)["You"][6] == f"{own:,}" != total()


ZONES = {"Ann": 13, "Bo": 5.5, "Cy": 0, "Di": -5, "Em": -10}
"""Each of a family's hours ahead of Greenwich, from Auckland to Honolulu."""


class Relative:
    """One of that family. An `hour` is counted from the start of DAY at Greenwich."""

    def __init__(self, name, you, chance):
        self.name, self.you, self.chance = name, you, chance
        self.totals, self.days_early = {}, set()

    def open(self, hour, route, *, plays):
        set_clock(self.you, DAY, hour + ZONES[self.name])
        self.you.go(route)
        screen = self.you.page.screen
        screen.tasks.cancel()  # The animals need not play.
        if plays and not screen.match.game.over:
            self.days_early.add((screen.match.day - local_day(self.you.browser.now())).days)
            self.totals.setdefault(screen.match.day, play_out(self.you, self.chance.random()))

    def share(self, hour):
        """The text and the link."""
        set_clock(self.you, DAY, hour + ZONES[self.name])
        self.you.go("week")
        self.you.press("Share", within=".footer")
        if self.you.services.dialogs.is_open:
            self.you.fill("Your name", self.name)
            self.you.press("Share")
        return self.you.browser.shared[-1]

    def table(self):
        return {
            self.name if who == "You" else who: [
                int(cell.replace(",", "")) if cell[0].isdigit() else None for cell in cells
            ]
            for who, cells in week(self.you).items()
        }


@pytest.mark.parametrize("seed", range(size(1, 10)))
def test_a_family_across_time_zones_ends_a_week_with_the_same_table(phone, seed):
    chance, post = random.Random(seed), []
    family = {name: Relative(name, phone(seed=n), chance) for n, name in enumerate(ZONES)}
    mornings = sorted((24 * n + 9 - ZONES[name], n, name) for name in ZONES for n in range(7))
    for hour, number, name in mornings:
        for letter in sorted(each for each in post if each[0] <= hour):
            post.remove(letter)
            when, reader, url = letter
            family[reader].open(when, url, plays=reader != "Ann" and chance.random() < 0.5)
        if (name, number) in (("Ann", 2), ("Bo", 3), ("Cy", 4)):  # A day off.
            continue
        if (name, number) in (("Ann", 4), ("Em", 1)):  # Two days late, and a day early.
            family[name].open(hour, f"daily/{DAY + timedelta(2)}", plays=True)
        family[name].open(hour, "daily", plays=True)
        _, url = family[name].share(hour)
        for other in ZONES:  # A link is missed, or opened soon or days later, or twice.
            delays = chance.sample((1, 5, 30, 80), chance.choice((0, 0, 0, 1, 1, 2)))
            post += [(hour + delay, other, url) for delay in delays]
    # Everybody sends their week, which overtakes the links that are still on their way.
    assert post
    last_links = [each.share(hour)[1] for each in family.values()]
    for other, url in [(n, u) for n in ZONES for u in last_links] + [each[1:] for each in post]:
        family[other].open(hour, url, plays=False)

    days_early = {days for each in family.values() for days in each.days_early}
    assert min(days_early) < 0 < max(days_early)
    days = [DAY + timedelta(number) for number in range(7)]
    expected = {name: list(map(each.totals.get, days)) for name, each in family.items()}
    best = [max(each.totals.get(day, -1) for each in family.values()) for day in days]
    shown = []
    for each in family.values():
        if local_day(each.you.browser.now()) > days[-1]:  # Auckland has begun another day.
            set_clock(each.you, days[-1])
        table = each.table()
        assert table == expected
        won = [total == top for row in table.values() for total, top in zip(row, best, strict=True)]
        assert [mark is not None for mark in each.you.attributes(".week td", "data-won")] == won
        each.you.press("Share", within=".footer")
        shown.append((list(table), each.you.browser.shared[-1][0]))
    assert shown == [shown[0]] * 5
