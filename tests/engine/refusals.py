"""A call for each way in which the API refuses something."""

import json

from engine.playing import FARKLE, STANDARD, at, new, play
from play.online.friends import World, link

from farkle import Choice, Game, Record, Rules, Seat
from farkle.engine.plain import read_points
from farkle.play import backup, positions
from farkle.play.online.code import read_code
from farkle.play.online.envelope import Envelope
from farkle.play.pad.ledger import ConflictError, Ledger
from farkle.play.text.rule_links import from_link
from farkle.play.text.typed import read_text

HEAD = "Farkle 1\nRules: standard\nSeats: Ann, Bo\n"
SEATS = (Seat("Ann"), Seat("Bo"))
MIXED = "comet,sun,fair,fair,fair,fair"


def with_bag(bag=MIXED, **options):
    return Game.new(Rules(**options), 2, [bag, None])


def move_out_of_turn():
    _, second = World().game()
    second.decide(Choice(), second.view.board.history)


def correct(game, first_turn):
    try:
        Ledger.of(game).rewritten(0, first_turn)
    except ConflictError as conflict:
        raise conflict.reason from None


def import_backup(**fields):
    list(backup.reading(json.dumps({"farkle_backup": 1, **fields}), backup.Parcel()))


REFUSALS = [
    # Moves
    lambda: at(10_000, 0).bank(),
    lambda: new().roll([7] * 6),
    lambda: new().roll([1]),
    lambda: play(new(), "112346").bank(),
    lambda: new().bank(),
    lambda: play(new(), "112346 keep 5"),
    lambda: play(new(), "112346 keep 2"),
    lambda: at(9900, 0, roll="11", ending="exact").keep([1, 1]),
    lambda: new(entry=500).tally(50),
    lambda: new(min_bank=500).tally(50),
    lambda: play(new(must_roll_hot_dice=True), "123456 keep 123456 bank"),
    lambda: play(new(must_confirm=True), "444236 keep 444 bank"),
    lambda: play(new(must_keep_all=True), "115234 keep 1"),
    lambda: new().carry(),
    lambda: play(new(), "112346 keep 1").tally(500),
    lambda: new().tally(25),
    lambda: at(0, 0, turn_points=300).tally(100),
    lambda: new().play("x"),
    move_out_of_turn,
    # Rules
    lambda: Rules.preset("poker"),
    lambda: Rules.from_dict({"entri": 500}),
    lambda: Rules(target=5),
    lambda: Rules(entry=75),
    lambda: Rules(tie="toss"),
    lambda: Rules(four_alike="double"),
    lambda: Rules(allow_negative=1),
    lambda: Rules(name=" "),
    lambda: Rules(target=1000, entry=1050),
    lambda: Rules(min_bank=10_000),
    lambda: Rules.from_dict("zilch"),
    lambda: from_link("entry"),
    lambda: from_link("entry=50&entry=100"),
    # Other calls
    lambda: Game.new(STANDARD, 0),
    lambda: Game.new("standard"),
    lambda: at(25, 0),
    lambda: list(at(50, 0).replay()),
    lambda: STANDARD.score([7]),
    lambda: Seat(""),
    lambda: Seat("Ann", "expert"),
    lambda: read_points("many"),
    lambda: read_code("x"),
    lambda: Envelope.from_text("hello"),
    lambda: Envelope.from_text(link(World().game()[0])[:200]),
    lambda: Envelope.from_text("99-hello"),
    # Records
    lambda: Record.from_text(""),
    lambda: Record.from_text("Farkle 3"),
    lambda: Record.from_text(HEAD + "1" * 2001),
    lambda: Record.from_text("Farkle 1"),
    lambda: Record.from_text(HEAD + "Rules: zilch"),
    lambda: Record.from_text(HEAD + "Options: entry"),
    lambda: Record.from_text(HEAD + "hello"),
    lambda: Record.from_text(HEAD + "112346 farkle"),
    lambda: Record.from_text(f"{HEAD}{FARKLE} bank"),
    lambda: Record.from_text(HEAD.encode()),
    lambda: Record(at(50, 0), SEATS).to_text(),
    lambda: Record(new(3), SEATS).to_text(),
    lambda: Record.from_text(HEAD.replace(",", " and")),
    lambda: Record.from_text(HEAD + "Goal: 5000"),
    lambda: Record.from_text(HEAD + "Ann: 350"),
    lambda: Record.from_text(HEAD + "Rounds: 1"),
    lambda: Record.from_text(HEAD.replace("Bo", "Bo (Jr)")),
    lambda: Record.from_text(HEAD + HEAD),
    lambda: Record.from_text(HEAD + "Bo: 112346 keep 11"),
    # Changing who plays, and correcting a turn
    lambda: play(new(), "112346").skip(),
    lambda: new().reorder([0, 0]),
    lambda: new(tie="play_off").tally(10_000).tally(10_000).reorder([1, 0]),
    lambda: correct(new().tally(50).tally(50), []),
    lambda: correct(
        play(new(ending="exact").tally(50).tally(50), "111234"), new().tally(9950).events
    ),
    # Positions
    lambda: positions.position_from_text("hello"),
    lambda: positions.position_to_text(at(10_000, 0)),
    # Dice and bags
    lambda: with_bag("feather" + ",fair" * 5).roll([2] * 6),
    lambda: with_bag().roll([1, 1, 2, 3, 4, 6]).keep(places=[0]),
    lambda: with_bag().roll([2, 1, 1, 3, 4, 6]).keep([1]),
    lambda: with_bag().roll([2, 1, 1, 3, 4, 6]).keep(places=[1, 1]),
    lambda: with_bag().roll([2, 1, 1, 3, 4, 6]).keep([5], [1]),
    lambda: Game.position(STANDARD, [0, 0], 400, dice_left=3, alike=[4, 4, 4]),
    lambda: with_bag("lucky"),
    lambda: with_bag("1:1"),
    lambda: with_bag("1:1:1:1:1:100"),
    lambda: with_bag("0:0:0:0:0:0"),
    lambda: with_bag("1w:1w:1:1:1:1"),
    lambda: with_bag("sun,sun"),
    lambda: Game.new(STANDARD, 2, [MIXED]),
    lambda: Game.new(STANDARD, 3, [MIXED] * 3),
    lambda: with_bag(carry_over="after_bank"),
    lambda: with_bag(",".join(["1:0:0:0:0:0"] * 6), ending="exact"),
    lambda: with_bag(",".join(["0:0:0:1:0:0"] * 6), must_confirm=True),
    # Backups
    lambda: read_text(b"\x81\x00\xd8"),
    lambda: backup.check_size(backup.LARGEST_FILE + 1),
    lambda: import_backup(farkle_backup=backup.FORMAT + 1),
    lambda: list(backup.reading("{", backup.Parcel())),
    lambda: import_backup(games=None),
    lambda: import_backup(games=["hello"]),
    lambda: import_backup(games=[], tours=["hello"]),
]
