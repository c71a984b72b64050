"""Play between devices with no server in charge. docs/protocol.md describes it.

A game is a set of signed `logs`, from which a `view` works out the board and the result. A
`session` is one device's part in it. An `envelope` carries it, in a link or by the `courier`.
"""
