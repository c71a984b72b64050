"""Unexpected errors, made by breaking something that the browser lends, and the security policy."""

import re

from player import Player
from playwright.sync_api import expect
from typed_games import saved_game

BREAK_DICE = """() => {
  crypto.getRandomValues = () => { throw new Error("no dice"); };
}"""
# Not run by `evaluate`, which the policy does not bind.
PROBE = b"""
window.ran = [];
for (const way of [() => eval("ran.push('eval')"), () => Function("ran.push('Function')")()]) {
  try { way(); } catch {}
}
const inline = Object.assign(document.createElement("script"), { text: "ran.push('inline')" });
document.head.append(inline);
inline.setAttribute("onclick", "ran.push('handler')");
inline.click();
ran.push("own file");
"""


def expect_calm(page):
    expect(page.locator("#notice-trouble")).to_contain_text("Something went wrong")
    expect(page.locator("body")).not_to_contain_text(re.compile("Traceback|Error"))


def test_an_error_in_a_handler_can_be_copied_and_got_over(new_page, site):
    page = new_page(allow_errors=True, permissions=["clipboard-read", "clipboard-write"])
    player = Player(page, site, game=saved_game("111234"))
    page.evaluate(BREAK_DICE)
    player.select("111")
    player.roll_button.click()
    expect_calm(page)
    player.press("Copy details")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    details = page.evaluate("navigator.clipboard.readText()")
    assert "Traceback" in details
    assert "no dice" in details
    with page.expect_navigation():
        player.press("Carry on")
    player.wait_until_ready()
    assert player.faces() == "111234"


def test_the_policy_allows_no_eval_or_inline_script_and_the_browser_holds_to_it(browser, own_site):
    own_site.files["probe.js"] = PROBE
    # Not from `new_page`, which fails a test on any violation.
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.route("**/*.wasm", lambda route: None)  # Every other test runs Python under it.
        page.goto(own_site.url)
        policy = page.locator('meta[http-equiv="Content-Security-Policy"]').get_attribute("content")
        sources = {name: rest for name, *rest in map(str.split, policy.split(";"))}
        assert sources["default-src"] == sources["base-uri"] == ["'none'"]
        assert sources["script-src"] == ["'self'", "'wasm-unsafe-eval'"]
        assert "'unsafe-" not in policy
        page.evaluate("import('./probe.js').then(() => {})")
        assert page.evaluate("ran") == ["own file"]
