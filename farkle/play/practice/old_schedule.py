"""Finding the games of the errors that earlier releases kept by position alone."""

from collections.abc import Iterator
from contextlib import suppress

from farkle.engine.errors import FarkleError
from farkle.play.games.headers import your_seat
from farkle.play.positions import position_to_text
from farkle.play.practice.schedule import BY_POSITION, Schedule, place_of
from farkle.play.storage.settings import Settings
from farkle.play.storage.store import Store


def placing_errors(store: Store, settings: Settings) -> Iterator[None]:
    """Move them to today's schedule, in slices. One that is in no stored game is dropped."""
    old, places = Schedule(settings, BY_POSITION).errors, dict[str, str]()
    for game_id in reversed(store.finished_ids()):
        if len(places) == len(old):
            break
        record = store.finished(game_id)
        you = record and your_seat(record)
        for position, _, _ in record.game.replay() if record else ():
            # Writing a position is slow, so first see whether any has this total.
            total = f"/{position.totals[position.seat]}"
            if position.seat == you and any(total in text for text in old):
                with suppress(FarkleError):
                    if (text := position_to_text(position)) in old:
                        places.setdefault(text, place_of(game_id, position))
                yield
        yield
    Schedule(settings).merge({places[text]: list(old[text]) for text in old if text in places})
    settings.adopt({BY_POSITION: {}})
