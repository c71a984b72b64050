import pytest
from engine.playing import STANDARD, new, play

from farkle import Game, Record, RecordError, Seat
from farkle.engine.errors import FarkleError
from farkle.engine.names import tidy_name
from farkle.engine.options import CORE, PRESETS

HEAD = "Farkle 1\nRules: standard\nSeats: Ann, Computer (hard)\n"
SEATS = (Seat("Ann"), Seat("Computer", "hard"))


def test_a_typed_record():
    record = Record.from_text(HEAD + "\n112456 keep 11\n1666 keep 1666 bank\n223466\n")
    assert (record.seats, record.game.rules) == (SEATS, STANDARD)
    assert (record.game.totals, record.game.seat) == ((900, 0), 0)


def test_case_gaps_comments_and_line_endings_do_not_matter():
    text = (
        "\ufeffOur game\r\nFARKLE 1 # format\r\nrules:  Standard\r\nseats: Ann,Computer (HARD)\r\n"
        "# first turn\r\n1 1 2 4 5 6, Keep 1 1\r\nbank # safe\r\n223466 farkle"
    )
    expected = Record(play(new(), "112456 keep 11 bank", "223466"), SEATS)
    assert Record.from_text(text) == expected


def test_a_throw_on_the_felt_keeps_its_order_and_notes_survive():
    record = Record(play(new(), "654211"), SEATS, {"Selected": "5 6", "Place": ' "a" #1'})
    assert Record.from_text(record.to_text()) == record
    assert record.to_text().endswith("\n654211\n")


def test_a_changed_preset_cannot_change_a_stored_game(monkeypatch):
    text = Record(play(new(), "123456 keep 123456 bank"), SEATS).to_text()
    assert all(f"{key}=" in text for key in CORE)
    monkeypatch.setitem(PRESETS, "standard", {"straight": 3000, "dice": 5})
    assert Record.from_text(text).game.totals == (1500, 0)


@pytest.mark.parametrize(
    "name", ['<b>Zoë, "Jr" (hard) #1', "Bo (easy)", '"', '"a", "b"', " Al ", "#", "Farkle 1", "🎲"]
)
def test_awkward_names_survive(name):
    seats = (Seat(name), Seat(name, "easy"))
    record = Record.from_text(Record(Game.new(STANDARD.but(name=name)), seats).to_text())
    assert (record.seats, record.game.rules.name) == (seats, name)


@pytest.mark.parametrize("name", ["", " ", "a\nb", "a\u2028b", "x" * 41, "\ud800"], ids=ascii)
def test_a_name_that_cannot_be_written_is_refused(name):
    with pytest.raises(FarkleError, match="1 to 40 characters"):
        Seat(name)


def test_tidy_name():
    assert tidy_name("  Ann\n\tLee\x00") == "Ann Lee"


@pytest.mark.parametrize(
    ("notes", "code"),
    [
        ({"Place": "a\n111111 keep 111111 bank"}, "bad_header"),
        ({"Place": "x" * 2000}, "bad_header"),
        ({"Seats": "Al"}, "repeated_header"),
        ({"Game 2": "x"}, "bad_header"),
        ({"place": "x"}, "bad_header"),
    ],
)
def test_a_note_that_would_not_read_back_is_refused(notes, code):
    with pytest.raises(RecordError) as caught:
        Record(new(), SEATS, notes).to_text()
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        ("", 0, "no_header"),
        ('{"totals": []}', 0, "no_header"),
        ("\nFarkle 3\n", 2, "newer_format"),
        ("Farkle 1\nSeats: A, B", 0, "missing_header"),
        ("Farkle 1\nRules: standard", 0, "missing_header"),
        ("Farkle 1\nRules: poker\nSeats: A, B", 2, "unknown_preset"),
        ("Farkle 1\nRules: standard\nSeats: A,B,C,D,E,F,G,H,I", 3, "seat_count"),
        ("Farkle 1\nRules: standard\nSeats: A,, B", 3, "bad_name"),
        (HEAD + "Rules: classic", 4, "repeated_header"),
        (HEAD + "Options: entry", 4, "bad_header"),
        (HEAD + "Options: entry=75", 4, "bad_step"),
        (HEAD + "Options: entry=50 entry=100", 4, "repeated_header"),
        (HEAD + "\n# note\nhello", 6, "bad_line"),
        (HEAD + "-", 4, "bad_line"),
        (HEAD + "112457", 4, "bad_face"),
        (HEAD + "112456 keep 11\n112456", 5, "dice_count"),
        (HEAD + "112456 keep 12", 4, "spoiled"),
        (HEAD + "112456 bank", 4, "keep_first"),
        (HEAD + "112456\n112456", 5, "keep_first"),
        (HEAD + "112456 farkle", 4, "not_a_farkle"),
        (HEAD + "223466 keep 22", 4, "farkled"),
        (HEAD + "score 10000\nfarkle\n112456", 6, "over"),
        pytest.param(HEAD + "1" * 2001, 4, "too_long", id="long line"),
        pytest.param(HEAD + "\n" * 20_000, 0, "too_long", id="many lines"),
    ],
)
def test_a_bad_record_names_the_line_and_the_cause(text, line, code):
    with pytest.raises(RecordError) as caught:
        Record.from_text(text)
    assert (caught.value.line, caught.value.code) == (line, code)
    assert str(caught.value).startswith(f"Line {line}: ") == (line > 0)
