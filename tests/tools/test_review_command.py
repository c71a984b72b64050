"""`farkle review`, on records as people save and type them."""

import json

import pytest

from farkle.play.backup import LARGEST_FILE
from farkle.strategy import win_table
from farkle.tools.cli import main

RECORD = """Farkle 1
Rules: tavern
Options: target=2000
Seats: Zoë, Computer (hard)

111115 keep 5 bank
223466
111115 keep 111115 bank
"""
TYPED = {
    "crlf": RECORD.replace("\n", "\r\n").encode(),
    "cr": RECORD.replace("\n", "\r").encode(),
    "bom": RECORD.encode("utf-8-sig"),
    "utf-16": RECORD.encode("utf-16"),
    "utf-16 with no mark": RECORD.encode("utf-16-be"),
    "windows-1252": RECORD.encode("cp1252"),
    "capitals": RECORD.upper().replace("ZOË", "Zoë").replace("COMPUTER", "Computer").encode(),
    "spaces": RECORD.replace("111115", "1 1 1 1 1 5").encode(),
    "commas": RECORD.replace("111115", "1,1,1, 1,1,5").encode(),
    "blank lines": RECORD.replace("\n", " \n\n\t").encode(),
    "title": f"Sunday: Farkle at Gran's\n\n{RECORD}".encode(),
    "code fence": f"```text\n{RECORD}```\n".encode(),
    "no last newline": RECORD.rstrip().encode(),
}


@pytest.fixture
def run(tmp_path, capsys):
    def run(data, *options):
        (tmp_path / "game.txt").write_bytes(data)
        status = main(["review", str(tmp_path / "game.txt"), *options])
        return status, *capsys.readouterr()

    return run


def test_json_has_the_result_the_sums_and_the_errors(run):
    found = json.loads(run(RECORD.encode(), "--json")[1])
    assert (found["totals"][1], found["winners"]) == (0, [0])
    sums = {"name", "start", "lost", "luck", "net_luck", "decisions"}
    assert set(found["seats"][0]) == {*sums, "habits"}
    (error,) = found["errors"]
    assert (error["throw"], error["seat"], error["grade"]) == (1, 0, "blunder")
    assert (error["played"]["keep"], error["best"]["win_chance"]) == ([5], 1)
    assert error["lost"] == pytest.approx(found["seats"][0]["lost"])
    assert error["reason"] == {
        "kind": "wins",
        "figures": {},
        "text": "Banking 4,050 wins the game.",
    }
    assert error["habit"] == "keeping_too_little"
    cost = {"habit": "keeping_too_little", "errors": 1, "lost": error["lost"]}
    assert [seat["habits"] for seat in found["seats"]] == [[cost], []]


def test_text_names_the_better_choice(run):
    status, out, _ = run(RECORD.encode())
    assert status == 0
    assert "Throw 1, Zoë, 111115: blunder" in out
    assert "  played  keep 5, bank 50\n  better  keep 1 1 1 1" in out
    assert "\n  Keeping too little: once, lost " in out
    assert "  habit   keeping too little\n  why     Banking 4,050 wins the game." in out


@pytest.mark.parametrize("form", TYPED)
def test_a_record_as_people_save_it_reads_as_a_clean_one(run, form):
    assert run(TYPED[form], "--json") == (0, run(RECORD.encode(), "--json")[1], "")


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (RECORD.replace("223466", "223466 keep 2").encode(), "Line 7: That throw is a farkle"),
        (RECORD.replace("Farkle 1", "Farkle 3").encode(), "has format 3"),
        (b"\x89PNG\r\n", "not a Farkle record"),
        (b"", "not a Farkle record"),
    ],
)
def test_a_wrong_record_is_refused_with_its_reason(run, data, reason):
    status, out, err = run(data)
    assert (status, out) == (1, "")
    assert reason in err


@pytest.mark.parametrize(
    ("throws", "basis"),
    [
        (350, "exact but for the throw cap."),
        (351, "exact up to throw 350, then estimated, because the throw cap is near."),
    ],
)
def test_a_long_game_says_where_the_chances_stop_being_exact(run, throws, basis):
    record = "Farkle 1\nRules: standard\nSeats: Ann, Bo\n" + "223466\n" * throws
    assert run(record.encode())[1].startswith(f"Chances to win are {basis}")


def test_a_missing_table_is_named(run, monkeypatch):
    monkeypatch.setattr(win_table, "_tables", {})
    monkeypatch.setattr(win_table, "_read", lambda rules, name: None)
    out = run(b"Farkle 1\nRules: standard\nSeats: Ann, Bo\n")[1]
    assert "the table for these rules is missing" in out


def test_a_file_over_the_limit_is_refused(run):
    assert "over the limit of 25 MB" in run(bytes(LARGEST_FILE + 1))[2]
