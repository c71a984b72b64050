"""The share sheet, wake lock, sound, speech and storage, on stand-ins that refuse as phones do."""

from player import PHONE, Player
from playwright.sync_api import expect
from typed_games import saved_game

from farkle import Seat

# As strict as WebKit at its strictest: only the handlers of a tap count as the player's doing.
STAND_INS = """(() => {
  const isInTap = () => window.event?.isTrusted && ["click", "keydown"].includes(event.type);
  const refuse = (name) => Promise.reject(new DOMException("", name));
  const phone = (window.phone = { locks: [], refusedLocks: 0, notes: 0, shares: 0, persists: 0 });

  navigator.wakeLock.request = async () => {
    if (!isInTap() && !phone.locks.length) return phone.refusedLocks++, refuse("NotAllowedError");
    const lock = { released: false, release: async () => (lock.released = true) };
    phone.locks.push(lock);
    return lock;
  };
  phone.held = () => phone.locks.filter((lock) => !lock.released).length;

  window.AudioContext = class extends OfflineAudioContext {
    #waiting = [];
    constructor() {
      super(1, 1, 44100);
      Object.defineProperty(this, "state", { value: "suspended", writable: true });
      phone.audio = this;
    }
    resume() {
      const opened = new Promise((resolve) => this.#waiting.push(resolve));
      if (isInTap()) this.state = "running";
      if (isInTap()) this.#waiting.splice(0).forEach((resolve) => resolve());
      return opened;
    }
  };
  OscillatorNode.prototype.start = () => phone.notes++;
  OscillatorNode.prototype.stop = () => {};

  Object.assign(phone, { voices: [], said: [] });
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  speechSynthesis.getVoices = () => phone.voices;
  speechSynthesis.speak = (line) => {
    phone.maySpeak ||= isInTap();
    if (!phone.maySpeak || !line.text) return;
    phone.said.push([line.text, line.voice.lang, line.lang]);
    phone.saying = line;
  };
  phone.addVoice = (lang, localService) => {
    phone.voices.push({ lang, localService, default: !phone.voices.length });
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  };

  navigator.share = () => (phone.shares++, refuse(isInTap() ? phone.shareEnds : "NotAllowedError"));
  navigator.clipboard.writeText = async (text) => (phone.copied = text);
  navigator.storage.persist = async () => (phone.persists++, false);
})()"""
# Gives the number of notes played, once a call has had its time.
CHIME = """async () => {
  farkleSound("call");
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 500)));
  return phone.notes;
}"""


def test_what_a_phone_refuses_is_asked_for_again_or_done_another_way(new_page, site):
    page = new_page(**PHONE)
    page.add_init_script(STAND_INS)
    pad = saved_game("score 10000", seats=(Seat("Ann"), Seat("Ben")))
    earlier = {f"game:{n}": pad.replace("Seats:", f"Id: {n}\nSeats:") for n in range(4)}
    player = Player(
        page, site, route="#pad", stored={"pad": pad, **earlier}, sound=True, speech=True
    )
    heading = page.locator(".total").first

    page.wait_for_function("() => phone.refusedLocks === 1")
    heading.tap()
    heading.tap()
    assert page.evaluate("phone.held()") == 1
    page.evaluate("phone.locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("[phone.locks.length, phone.held()]") == [2, 1]

    assert page.evaluate("phone.audio.state") == "running", "a tap opens the speakers"
    page.evaluate("farkleSound('call')")
    page.wait_for_function("() => phone.notes === 4")
    page.evaluate("phone.audio.state = 'interrupted'")
    assert page.evaluate(CHIME) == 4
    heading.tap()
    assert page.evaluate("[phone.audio.state, phone.notes]") == ["running", 4], "no late chime"

    player.press("Menu")
    page.evaluate("phone.addVoice('en-US', false), phone.addVoice('de-DE', true)")
    page.evaluate("phone.maySpeak = true, farkleSpeech.speak('Ann'), phone.maySpeak = false")
    expect(page.get_by_text("no English voice")).to_be_visible()
    page.evaluate("phone.addVoice('en_IN', true), phone.addVoice('en_US', true)")
    expect(page.get_by_text("no English voice")).to_be_hidden()
    player.press("Close")
    page.evaluate("['first', 'stale', 'newest'].forEach(farkleSpeech.speak)")
    page.evaluate("phone.saying.onend(), phone.saying.onend()")
    assert page.evaluate("phone.said") == [[each, "en_US", "en_US"] for each in ("first", "newest")]

    player.press("Farkle")
    page.wait_for_function("() => phone.saying.text === 'Ben farkled. Ann wins with 10,000.'")
    page.wait_for_function("() => phone.persists === 1 && phone.held() === 0")
    page.evaluate("dispatchEvent(new Event('appinstalled'))")
    page.wait_for_function("() => phone.persists === 2")

    # The player closes the sheet, it is open already, and then the phone refuses it.
    for error in ("AbortError", "InvalidStateError", "NotAllowedError"):
        page.evaluate("name => { phone.shareEnds = name; }", error)
        player.press("Share")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("phone.shares") == 3
    assert "10,000" in page.evaluate("phone.copied")

    page.evaluate("""() => {
      const prompt = async () => (phone.prompted = true);
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    }""")
    player.go("home")
    player.press("Keep them")
    player.press("Install Farkle")
    assert page.evaluate("phone.prompted && !window.farkleInstallPrompt"), "a prompt works once"
