"""Sharing, on a device that refuses to."""

from typed_games import saved_game


def test_what_the_share_sheet_refuses_is_copied_or_else_saved(visit):
    you = visit(game=saved_game("score 10000", "farkle"))
    you.wait_until(lambda: you.count(".result-card[data-done]"))
    you.browser.refuses_sharing, you.browser.clipboard_works = True, False
    you.press("Share")
    assert "10,000" in you.browser.downloads["farkle.txt"]
    you.browser.clipboard_works = True
    you.press("Could not copy")
    assert you.browser.copied == you.browser.downloads["farkle.txt"]
    assert you.text(".share") == "Copied"
