"""Records as people type and forward them."""

import pytest
from engine.playing import STANDARD, new, play
from saved_data import fixture

from farkle import Game, Record, RecordError, Seat

HEAD = "Farkle 1\nRules: standard\nSeats: North, South\n"
CLEAN = HEAD + "Options: target=5000 min_bank=100\n\n112456 keep 11 bank\nscore 1500\n"


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("112456", "North: 112456"),
        ("\n\n112456", "\nNORTH : 112456"),
        ("112456", "Roll 1: 112456"),
        ("112456 keep 11 bank", "North: 112456\nNorth: keep 11\nbank."),
        ("score", "South： score"),
        ("112456 keep 11", "⚀⚀⚁⚃⚄⚅ keep ⚀\ufe0f⚀"),
        ("112456", "１１２４５６"),
        ("112456", "\u200f١،١،٢،٤،٥،٦"),
        ("112456", "".join(f"{face}\ufe0f\u20e3" for face in "112456")),
        ("112456", "[1-1-2–4-5-6]"),
        ("1500", "1.500"),
        ("1500", "1\u202f500."),
        ("5000", "5,000"),
        ("5000", "5 000;"),
        ("target=5000 min_bank", "Target = “５０００”, Min bank"),
        ("Options: target=5000 min_bank=100", "Target: 5,000\nMin bank: 100"),
        ("Options: target=5000 min_bank=100", "min_bank: 100\nTARGET: 5000\nOptions: target=5000"),
        (":", "\xa0:"),
        (" ", "\xa0"),
        ("\n", "\u200b\n\u200e"),
        ("\n", "\n> "),
        ("Farkle 1", "*Farkle １*"),
        ("standard", "“Standard”"),
        ("North, South", "North; South"),
        ("North, South", "«North»，‘South’,"),
        ("North, South", "North, South # Sunday, at home"),
        ("Seats", "Abandoned: no\nAssisted: False\nVoid:\nSeats"),
    ],
    ids=ascii,
)
def test_an_ordinary_form_reads_as_the_clean_one(clean, typed):
    assert clean in CLEAN
    assert Record.from_text(CLEAN.replace(clean, typed)) == Record.from_text(CLEAN)


def test_a_first_move_with_a_name_is_not_a_header():
    record = Record.from_text(HEAD + "North: 112456 keep 11 bank")
    assert (record.game.totals, record.notes) == ((200, 0), {})


def test_a_name_with_a_number_may_mark_a_move():
    text = HEAD.replace("North", "Zoë #2") + "Zoë #2: 112456 keep 11 bank # safe"
    assert Record.from_text(text).game.totals == (200, 0)


def test_a_note_stays_a_note():
    notes = {"Game": "Farkle", "Id": "112456", "North": "red dice", "Place": "Room #2"}
    lines = "".join(f"{key}: {value}\n" for key, value in notes.items())
    assert Record.from_text(HEAD + lines).notes == notes


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("“North, East”, South", ["North, East", "South"]),
        ("„North, East“, 'O'Neil, Jr' (fox)", ["North, East", "O'Neil, Jr"]),
        ("North, Player #2, Player #3", ["North", "Player #2", "Player #3"]),
        ("#1, Player # 2 (easy), C# #comment", ["#1", "Player # 2", "C#"]),
        ("“Ace” Jones, 👩\u200d🦳", ["“Ace” Jones", "👩\u200d🦳"]),
        ('"Ann and Bo"', ["Ann and Bo"]),
        ("Ann & Bo, Cy & Di", ["Ann & Bo", "Cy & Di"]),
    ],
    ids=ascii,
)
def test_names_are_told_apart(typed, names):
    record = Record.from_text(HEAD.replace("North, South", typed))
    assert [seat.name for seat in record.seats] == names


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        (HEAD + "South: 112456 keep 11 bank", 4, "wrong_player"),
        (HEAD + "Nroth: 112456", 4, "wrong_player"),
        (HEAD + "North: 112456 kepp 11", 4, "bad_line"),
        (HEAD + "Target: high", 4, "bad_number"),
        (HEAD + "Target score: 5000", 4, "unclear_rule"),
        (HEAD + "Note: entry=500", 4, "unclear_rule"),
        (HEAD + "Options: target=4000\nTarget: 5000", 5, "repeated_header"),
        (HEAD + "farkle\nTarget: 5000", 5, "bad_line"),
        (HEAD + "Options: target=5,00", 4, "bad_number"),
        (HEAD + "Abandoned: maybe", 4, "bad_switch"),
        (HEAD + "score 350,00", 4, "not_a_number"),
        (HEAD + "score -500", 4, "not_a_number"),
        pytest.param(HEAD.replace(",", " " * 1900), 3, "bad_name", id="many spaces"),
        (HEAD.replace(",", " vs"), 3, "unclear_names"),
        (HEAD.replace("North", "Team #red"), 3, "unclear_names"),
    ],
)
def test_an_ambiguous_form_is_refused_with_its_cause(text, line, code):
    with pytest.raises(RecordError) as caught:
        Record.from_text(text)
    assert (caught.value.line, caught.value.code) == (line, code)


@pytest.mark.parametrize("lines", [(), ("112456 keep 11 bank",)])
def test_what_farkle_wrote_is_taken_letter_for_letter(lines):
    seats = tuple(map(Seat, ["“North", "East”", "A\xa0B；\u200e", "> C and D"]))
    notes = {"Target": "5000", "North": "112456 keep 11", "Abandoned": "no", "Empty": ""}
    record = Record(play(Game.new(STANDARD.but(name="“Ours”"), 4), *lines), seats, notes)
    read = Record.from_text(record.to_text())
    assert (read, read.game.rules.name) == (record, "“Ours”")


def test_a_move_added_to_a_written_record_may_have_a_name():
    text = Record(new(), (Seat("North"), Seat("South"))).to_text() + "North: score 500"
    assert Record.from_text(text).game.totals == (500, 0)


@pytest.mark.parametrize("name", ["finished.txt", "online-record.txt", "pad.txt", "table.txt"])
def test_a_written_record_survives_being_forwarded(name):
    text = fixture(name)
    forwarded = "".join(f"> {line}\n" for line in text.replace(": ", "\xa0: ").splitlines())
    assert Record.from_text(forwarded) == Record.from_text(text)
