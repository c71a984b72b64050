"""Play between devices with no server in charge. docs/protocol.md describes it.

A message with a bad signature, form, size or link is dropped. An illegal move stays in its log but
never counts. Two contradictory signed messages void the game, and are passed on as evidence. A
finished game is voided only if a third person saw the rewrite before the end.

Each link comes with a hash of the game so far, so showing different moves to different seats stops
the round. Timestamps rise strictly, and decide only which event a relay keeps.

An event counts as delivered only when it comes back, or the relay says "duplicate:". A relay that
has lost anybody's event is sent it again.
"""
