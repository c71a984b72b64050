"""The rules editor's typing, focus and download. tests/ui/setup/test_editor.py has the rest."""

import tomllib

from player import Player
from playwright.sync_api import expect

from farkle import Rules

AWKWARD = '<b>Zoë, "Jr" (hard) #1'


def test_a_rule_set_is_typed_saved_and_downloaded(page, site):
    player = Player(page, site, route="#rules")
    page.get_by_label("Start from").select_option("Classic")
    expect(page.locator("#option-straight")).to_have_value("2,500")
    player.press("Save")
    expect(page.get_by_label("Name", exact=True)).to_be_focused()
    page.keyboard.type(AWKWARD)

    entry = page.get_by_label("First bank")
    entry.press_sequentially("55")
    expect(page.get_by_role("alert")).to_have_text(
        "First bank must go up in 50s, so 55 is not possible."
    )
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("0")  # The caret stays where it is through a redraw.
    page.keyboard.press("Delete")
    page.keyboard.type("0")
    expect(entry).to_have_value("500")
    player.press("Save")

    page.get_by_text("Advanced").last.click()
    with page.expect_download() as download:
        player.press("Download as a TOML file")
    rules = Rules.from_dict(tomllib.loads(download.value.path().read_text()))
    assert (rules, rules.name) == (Rules(base="classic", entry=500), AWKWARD)
    expect(page.get_by_label("Link to these rules")).to_have_value(page.url)
    player.press("Play")
    page.get_by_role("link", name="Next").click()
    expect(page.get_by_role("radio", name=AWKWARD)).to_be_checked()
