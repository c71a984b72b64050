"""A phone and a TV, through a real relay on loopback. tests/ui/tv has the rest."""

from audit import LISTEN, Auditor
from playwright.sync_api import expect
from typed_games import saved_game

from farkle import Seat

TV = {"viewport": {"width": 1920, "height": 1080}}
NAMES = ("Grandma Josephine", "Bartholomew", "Ann", "Ben", "Cy", "Di", "Wilhelmina", "Max")
# What is cut off or lies outside the screen, and the smallest text, in pixels.
LEGIBILITY = """() => {
  const texts = [...document.querySelectorAll("#tv *")].filter((node) =>
    !node.matches(".unseen") && [...node.childNodes].some((each) => each.data?.trim()));
  const isCut = (node) => {
    const { right, bottom } = node.getBoundingClientRect();
    return right > innerWidth || bottom > innerHeight || node.scrollWidth > node.clientWidth + 1;
  };
  const sizes = texts.map((node) => parseFloat(getComputedStyle(node).fontSize));
  return [texts.filter(isCut).map((node) => node.textContent), Math.min(...sizes)];
}"""


def test_a_tv_follows_through_a_correction_reloads_and_a_dead_relay(club, new_page):
    (relay,) = club.relays()
    game = saved_game("score 1500", "farkle", seats=tuple(map(Seat, NAMES)))
    phone = club.friend(
        "Phone", "#pad", stored={"pad": game.replace("Seats:", "Mode: pad\nSeats:")}
    )

    def bank(points):
        phone.page.get_by_label("Points this turn").fill(str(points))
        phone.page.get_by_label("Points this turn").press("Enter")

    phone.page.locator("#show-on-tv").tap()
    expect(phone.page.get_by_role("dialog")).to_contain_text("Get a link")
    assert not phone.sockets
    phone.press("Get a link and a code")
    phone.expect("Connected", "#tv-reach")
    code = phone.page.locator("#tv-code").inner_text()
    phone.press("Close")

    page = new_page(allow_errors=True, reduced_motion="reduce", **TV)
    page.add_init_script(LISTEN)
    tv = club.friend("TV", "#tv", page=page)
    page.keyboard.type(f"{code.lower()}\n")
    tv.expect("Bartholomew farkled.")
    bank(2000)
    tv.expect("Ann banked 2,000.")
    cut, smallest = page.evaluate(LEGIBILITY)
    assert (cut, smallest >= 36) == ([], True), smallest
    auditor = Auditor()
    auditor.check(page, "scoreboard")
    auditor.expect_nothing()

    phone.page.locator("#turn-0").click()
    phone.page.get_by_role("dialog").get_by_role("textbox").fill("2500")
    phone.page.keyboard.press("Enter")
    tv.expect("corrected")
    tv.expect("2,500", '.lane[style*="--rank: 0"]')
    tv.reload()
    tv.expect("2,500")
    phone.reload()
    bank(350)
    tv.expect("Ben banked 350.")

    relay.stop()
    tv.expect("Out of date")
    bank(600)
    relay.start()
    tv.expect("Cy banked 600.")
    expect(page.locator("#tv-notice")).to_be_empty()
    assert not [frame for frame in tv.heard if "Wilhelmina" in frame], "the relay sees no name"
