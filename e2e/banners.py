"""Plays each moment that has a banner, and looks at where the banner lies."""

from typed_games import saved_game

from farkle import Seat

SEATS = tuple(map(Seat, ("Ann", "Ben", "Cy", "Di")))
EVERY_COMBINATION = {"low_straight": 500, "high_straight": 750, "full_house": 250, "no_score": 500}
CALLED = ["444444", "123456", "123455", "234566", "223344", "444422", "222333", "222336", "223466"]
ONE_ROUND = {"ending": "rounds", "rounds": 1, "tie": "play_off"}
ALL_FARKLE = ["farkle"] * 4
# The banner's class, the moves so far, the rules, the keys to press and the dice that they roll.
MOMENTS = [
    ("last", ["score 9950", *ALL_FARKLE[1:], "223451"], {}, "ab", ""),
    ("last", ["score 100", "farkle", "farkle", "122346"], ONE_ROUND, "ab", ""),
    ("last", [], {"instant_win": "ones"}, "r", "111111"),
    ("lead", ["score 50", "122346"], {}, "ab", ""),
    ("farkle", ALL_FARKLE * 2, {"farkle_penalty": 1000, "allow_negative": True}, "r", "223466"),
    ("hot", ["123456"], {}, "ar", "123456"),
    *(("combination", [roll], EVERY_COMBINATION, "a", "") for roll in CALLED),
]
# It is measured as soon as it is drawn, so it does not matter how long it stays.
PLAY = """async ([kind, game, keys, route]) => {
  const seen = (look) => new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`no ${kind} banner in ${game}`)), 30_000);
    const observer = new MutationObserver(() => {
      const found = look();
      if (found) resolve(found), observer.disconnect();
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  const box = (node) => node.getBoundingClientRect();
  function faults(banner) {
    const felt = box(document.querySelector("#felt"));
    const boxes = [banner, ...banner.children].map(box).filter(({ width }) => width);
    const covered = [...document.querySelectorAll("#dice .die:not([data-gone]), #points, .rail")]
      .map(box).filter((part) => boxes.some(({ left, right, top, bottom }) =>
        left < part.right && right > part.left && top < part.bottom && bottom > part.top));
    const leaves = boxes.some(({ left, right }) => left < felt.left || right > felt.right);
    return leaves || covered.length ? [banner.textContent] : [];
  }
  const before = document.querySelector("#table");
  localStorage.setItem("farkle:table", game);
  location.hash = route;
  await seen(() => ![null, before].includes(document.querySelector("#table")));
  const shown = seen(() => {
    const banner = document.querySelector(`#banner .${kind}`);
    return banner && faults(banner);
  });
  for (const key of keys) {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }
  return shown;
}"""


def banners_astray(player):
    """The words of each banner that leaves the felt, or covers dice, points or the tray."""
    astray = []
    for number, (kind, moves, rules, keys, roll) in enumerate(MOMENTS):
        player.will_throw(roll)
        game = saved_game(*moves, seats=SEATS, **rules)
        astray += player.page.evaluate(PLAY, [kind, game, keys, f"table/{number}"])
    return astray
