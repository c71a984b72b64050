"""What a result against an animal says, wins and leads to."""

import pytest
from typed_games import saved_game

from farkle import Seat
from farkle.engine.record import LEVELS

ENDINGS = {
    "W": ("score 2500", "farkle"),
    "L": ("score 500", "score 2500", "farkle"),
    "D": ("score 2500", "score 2500"),
    "S": ("111234 keep 111 bank", "farkle") * 2,  # A win, with strong play.
}


def game(kind, number, levels):
    seats = (Seat("Ann"), *(Seat(f"Rival {n}", level) for n, level in enumerate(levels)))
    others = ["farkle"] * (len(levels) - 1)
    moves = [m for n, move in enumerate(ENDINGS[kind]) for m in [move, *others * (n % 2)]]
    text = saved_game(*moves, seats=seats, target=2000)
    return text.replace("\n\n", f"\nId: g{number}\nStarted: 2026-01-01T00:00:{number:02}Z\n\n", 1)


def result(visit, story, levels=("medium",), **settings):
    """A visitor at the result of the last of these games: wins, losses, draws and strong wins."""
    games = {f"game:g{n}": game(kind, n, levels) for n, kind in enumerate(story)}
    you = visit(game=[*games.values()][-1], stored=games, **settings)
    you.wait_until(lambda: you.count(".result-card[data-done]"))
    return you


def slots(you, within=".parting"):
    earned, new = (
        you.attributes(f"{within} .star-slots i", f"data-{a}") for a in ("earned", "new")
    )
    return "".join(
        "-*!"[(e is not None) + (n is not None)] for e, n in zip(earned, new, strict=True)
    )


@pytest.mark.parametrize(
    ("story", "stars", "caption", "words"),
    [
        ("L", "---", "Win a game for your first star", "That was our first game."),
        ("W", "!--", "A star for your first win!", "You won our very first game!"),
        ("LLS", "!!-", "Two new stars!", "You’ve beaten me at last, in game 3."),
        ("WS", "*!-", "A star for strong play!", "That’s 2 in a row for you."),
        ("SS", "**-", "One more win for the next star", "That’s 2 in a row for you."),
        ("WWLW", "*-!", "A star for three wins!", "You got me back for last time."),
        (
            "WWWL",
            "*-*",
            "Last star: a strong win with no help",
            "That pays you back for last time.",
        ),
        ("WLL", "*--", "2 more wins for the next star", "That’s 2 in a row for me."),
        ("SWWD", "***", "You have all three stars", "That makes 4 games together."),
    ],
)
def test_the_stars_and_the_parting_word_follow_the_story(visit, story, stars, caption, words):
    you = result(visit, story)
    assert (slots(you), you.text(".star-caption")) == (stars, caption)
    assert you.text(".speech").endswith(words)
    assert ("star" in you.browser.sounds) == ("!" in stars)


def test_a_first_result_has_no_chart_series_or_rating(visit):
    for story, shown in (("W", 0), ("LW", 1)):
        you = result(visit, story)
        assert [you.count(part) for part in (".track", ".series", ".rating")] == [shown] * 3


def test_without_remarks_the_star_still_lands(visit):
    you = result(visit, "W", remarks=False)
    assert (you.text(".speech"), slots(you)) == ("", "!--")


def test_a_win_leads_to_the_animal_above_the_strongest_under_the_same_rules(visit):
    you = result(visit, "W", ("hare", "tortoise"))
    assert (slots(you), slots(you, ".standings")) == ("!--", "!--")
    assert you.texts("#endings .primary") == ["Next: Badger"]
    you.press("Next: Badger")
    record = you.record()
    assert record.seats == (Seat("Ann"), Seat("Badger", "medium"))
    assert (record.game.rules.target, record.game.events) == (2000, ())


@pytest.mark.parametrize(("story", "level"), [("L", "easy"), ("D", "easy"), ("W", "hard")])
def test_otherwise_the_gold_button_is_a_rematch(visit, story, level):
    assert result(visit, story, (level,)).texts("#endings .primary") == ["Rematch"]


@pytest.mark.parametrize(("story", "ends"), [("SW", 0), ("SWW", 1), ("WWS", 1), ("SWWW", 0)])
def test_only_the_game_that_wins_the_last_star_has_the_ending(visit, story, ends):
    earlier = {f"game:g{n}": game(kind, n, LEVELS[:3]) for n, kind in enumerate("SWW")}
    later = {f"game:g{n}": game(kind, n, LEVELS[3:]) for n, kind in enumerate(story, 3)}
    you = visit(game=[*later.values()][-1], stored=earlier | later)
    you.wait_until(lambda: you.count(".result-card[data-done]"))
    assert you.texts(".parting h3") == ["All 18 stars!"] * ends
    assert you.count(".parting li [data-earned]") == 18 * ends
