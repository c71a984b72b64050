"""Records as people type and forward them."""

import csv
import io
import textwrap
import tomllib
from importlib.resources import files

import pytest
from engine.playing import STANDARD, new, play
from saved_data import fixture

from farkle import Game, Record, RecordError, Seat
from farkle.engine.record import LEVELS
from farkle.engine.record.lines import split_records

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
        ("Farkle 1", "Farkle 2026\nFarkle 1"),
        ("Farkle 1", "Farkle 3\n\nFarkle 1"),
        ("Farkle 1", "[14/03/2026, 19:30] North: Farkle 1"),
        ("\n", ",,,\n"),
        ("Seats: North, South", '"Seats: North, South"'),
        ("5000 min", "5000\nmin"),
        ("keep 11 bank", "\nkeep 1-1 bank."),
        ("keep 11 bank", "keep: 1+1, bank!"),
        ("score", "South: Score:"),
        ("1500", "+1500"),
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
    notes |= {"Time": "19:30", "Date": "14-3-26", "Year": "2026", "Total": "3500"}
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
        (HEAD + "score 50 100", 4, "not_a_number"),
        (HEAD + "score -500", 4, "not_a_number"),
        pytest.param(HEAD.replace(",", " " * 1900), 3, "bad_name", id="many spaces"),
        (HEAD.replace("South", "South and East"), 3, "unclear_names"),
        (HEAD.replace("South", "South, y East"), 3, "unclear_names"),
        (HEAD.replace("South", "South; East"), 3, "unclear_names"),
        (HEAD.replace(",", " (hard)"), 3, "unclear_names"),
        (HEAD.replace("South", "South (Búho)"), 3, "unclear_level"),
        *((f"{HEAD}Nord: {move}", 4, "wrong_player") for move in ("farkle", "skip", "2-2-3-4-6-6")),
        (HEAD + "Nord: 112456 kepp 11", 4, "wrong_player"),
        (HEAD + "North: 350", 4, "unclear_points"),
        (HEAD + "Nord: 350", 4, "unclear_points"),
        (HEAD + "farkle\n1,500", 5, "unclear_points"),
        (HEAD + "Ziel: 5000", 4, "unclear_points"),
        (HEAD + "Traget: 5000", 4, "unclear_rule"),
        (HEAD + "Tei: earliest", 4, "unclear_rule"),
        (HEAD + "Rounds: 1", 4, "idle_rule"),
        (HEAD + "Options: rounds=1", 4, "idle_rule"),
        (HEAD.replace("standard", "ten-rounds") + "Target: 5000", 4, "idle_rule"),
        (HEAD + "farkle 112456", 4, "not_a_farkle"),
        (HEAD + f"Place: {'far ' * 20}\n112456 kepp 11", 5, "bad_line"),
        (HEAD.replace("1", "2026"), 0, "no_header"),
        (f"{HEAD}farkle\n{HEAD}", 5, "second_record"),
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


@pytest.mark.parametrize(
    ("move", "totals"),
    [("Score: 500", (500, 50)), ("North: farkle", (0, 50)), ("farkle 223466", (0, 50))],
)
def test_the_first_move_is_the_first_players(move, totals):
    record = Record.from_text(f"{HEAD}{move}\nscore 50")
    assert (record.game.totals, record.notes) == (totals, {})


def test_a_computer_may_be_named_as_the_page_names_it():
    words = tomllib.loads(
        files("farkle.ui.text").joinpath("languages/en/seats.toml").read_text("utf-8")
    )
    for level in LEVELS:
        for word in (words["animal"][level], words["level"][level]):
            assert Record.from_text(HEAD.replace("South", f"Bo ({word})")).seats[1].level == level


def test_rounds_count_with_their_ending():
    text = HEAD + "Rounds: 1\nEnding: rounds\nscore 50\nfarkle"
    assert Record.from_text(text).game.winners == (0,)


def each_line(change):
    return lambda text: "".join(f"{change(line)}\n" for line in text.splitlines())


def wrapped(width, margin=""):
    return each_line(
        lambda line: textwrap.fill(
            line, width, initial_indent=margin, subsequent_indent=margin, break_long_words=False
        )
    )


def through_a_spreadsheet(text):
    saved = io.StringIO()
    csv.writer(saved).writerows(
        [*row, *[""] * (5 - len(row))] for row in csv.reader(text.split("\n"))
    )
    return saved.getvalue()


JOURNEYS = {
    "quoted": each_line(lambda line: "> " + line.replace(": ", "\xa0: ")),
    "wrapped": wrapped(72),
    "wrapped and quoted": wrapped(64, "> "),
    "one message": lambda text: f"\u200e[3/14/26, 7:30:05\u202fPM] Ann: {text}",
    "a message a line": each_line(lambda line: f"14.03.26, 19:30 - Bo: {line}"),
    "spreadsheet": through_a_spreadsheet,
}
WRITTEN = [fixture(f"{name}.txt") for name in ("finished", "online-record", "pad", "table")]
WRITTEN.append(fixture("pad.txt", 2))
LISTS = {
    "Throwers": "1 1 2 2 1 1 " * 20 + "!3 1+2",
    "Throwers a": "1 2 1 2 1",
    "Throwers b": "1 10 1+10 " * 12 + "1",
    "Series": "1/1/2/1",
    "Retaken": "1/50",
    "Replayed": "1/1 1/3 1/5",
    "Covered": " ".join(f"2/{turn}" for turn in (*range(1, 7), *range(100, 120)) * 2),
}
ONLINE = Record.from_text(fixture("online-as-shown.txt", 2))
WRITTEN.append(Record(ONLINE.game, ONLINE.seats, {**ONLINE.notes, **LISTS}).to_text())
WRITTEN.append(
    Record(new(8, rounds=3), tuple(Seat(f'Zoë, "the {n}th"') for n in range(8))).to_text()
)


@pytest.mark.parametrize("journey", JOURNEYS.values(), ids=JOURNEYS)
def test_written_records_survive_being_forwarded(journey):
    records = [Record.from_text(text) for text in WRITTEN]
    together = split_records("".join(map(journey, WRITTEN)))
    assert [Record.from_text(text) for _, text in together] == records


def test_a_text_is_split_at_records_and_not_at_titles_or_moves():
    first, second = f"Farkle 2026\n{HEAD}farkle 223466\n\n", f"Farkle 2027\n\n{HEAD}"
    assert split_records((first + second).replace("\n", "\r\n")) == [(0, first), (6, second)]
