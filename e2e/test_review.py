"""The review, trying again, My Stats and backups."""

from bot_games import as_stored, bot_game
from player import PHONE, Player
from playwright.sync_api import expect
from typed_games import saved_game

from farkle import Record
from farkle.strategy.review import review

NEARLY_WON = saved_game(
    "111115 keep 5 bank",
    "223466",
    "111234 keep 1 bank",
    "223466",
    "111111",
    rules="tavern",
    target=2000,
)


def test_a_finished_game_is_reviewed_and_its_errors_tried_again(new_page, site):
    page = new_page(**PHONE)
    player = Player(page, site, game=NEARLY_WON, hurry=True)
    player.bank("111111")
    page.get_by_role("link", name="Review").click()
    game = Record.from_text(NEARLY_WON).game.bank((1,) * 6)
    expected, place = review(game), page.locator(".stepper p")

    def expect_moment(index):
        moment = expected.moments[index]
        expect(place).to_have_text(f"Throw {moment.game.throws}: you had {moment.chances[0]:.1%}")

    luck = expected.seats[0].net_luck
    expect(page.locator(".verdict")).to_contain_text(f"and the dice gave you {luck:.0%}")
    expect_moment(1)
    expect(page.locator(".review")).to_contain_text("Better: Keep")
    expect(page.locator(".review .die.ringed")).to_have_attribute("data-pips", "5")
    page.get_by_role("slider").tap(position={"x": 2, "y": 50})
    expect_moment(0)
    player.press("Step forward")
    player.press("Step forward")
    expect_moment(2)
    page.keyboard.press("ArrowLeft")
    expect_moment(1)
    page.get_by_text("Show the chart as a table").click()
    expect(page.locator(".scroller tbody tr")).to_have_count(game.turns + 1)
    with page.expect_download() as download:
        player.press("Export this game")
    assert Record.from_text(download.value.path().read_text()).game == game

    page.get_by_role("link", name="Try your errors again").click()
    entry = page.locator(".entry")
    expect(entry).to_contain_text("Decision 1 of 2")
    expect(entry.locator(".ranking, .ringed, [aria-pressed=true]")).to_have_count(0)
    for die in range(6):
        page.locator(f"#strip-die-{die}").click()
    page.locator("#retry-second").click()
    expect(entry).to_contain_text("Well found. In the game, the choice was to keep only a 5")
    player.press("Next")
    page.locator("#strip-die-0").click()
    page.locator("#retry-second").click()
    expect(entry).to_contain_text("Not quite. The best choice is to keep three 1s")
    player.press("Next")
    expect(entry).to_contain_text("You found 1 of 2.")

    page.goto(site.url + "#review/nothing")
    expect(page.get_by_text("That game is not on this device.")).to_be_visible()


def shown_stats(page, games):
    expect(page.locator("[data-done=all] a.line")).to_have_count(games)
    return page.locator(".stats .columns").inner_text()


def test_a_backup_gives_a_fresh_profile_the_same_stats(new_page, site):
    games = [bot_game(1, rules="tavern"), bot_game(2, opponents=["easy"], rules="tavern")]
    games.append(bot_game(3, rules="tavern", Assisted="yes"))
    old = Player(new_page(), site, stored=as_stored(games), route="#stats")
    stats = shown_stats(old.page, 3)
    wins = sum(record.game.winners == (0,) for record in games)
    expect(old.page.locator(".tiles dd").nth(1)).to_have_text(str(wins))
    assert "after 2 rated games" in stats
    assert "lost per decision" in stats
    with old.page.expect_download() as download:
        old.press("Download a backup")
    backup = download.value.path().read_bytes()

    page = new_page()
    new = Player(page, site, route="#stats")

    def upload(data):
        file = {"name": "backup.json", "mimeType": "text/plain", "buffer": data}
        page.locator("input[type=file]").set_input_files(file)

    for wrong, reason in [
        (backup.replace(b" keep ", b" keep 7", 1), "Game 1 of this backup cannot be read. Line "),
        (backup.replace(b'"farkle_backup": 1', b'"farkle_backup": 2'), "has format 2"),
        (b"\x89PNG\r\n\x1a\n", "not a Farkle record"),
    ]:
        upload(wrong)
        expect(page.locator(".problem")).to_contain_text(reason)
    assert new.stored_keys("game:") == []

    upload(backup)
    assert shown_stats(page, 3) == stats
    upload(backup.decode().encode("utf-16"))
    expect(page.get_by_text("3 were here already")).to_be_visible()
    assert shown_stats(page, 3) == stats

    page.get_by_text("Type or paste a game").click()
    page.get_by_role("textbox").fill(
        "FARKLE 1\nrules: tavern\nseats: <b>Ann, Bo\n1,1,1,1,1,1 keep 111111 bank"
    )
    new.press("Import this text")
    shown_stats(page, 4)
    page.get_by_role("link", name="<b>Ann wins").click()
    expect(page.locator(".verdict h2")).to_contain_text("<b>Ann wins")
