"""What protocols 1 and 2 left in storage: finished records, and one unfinished game.

Nothing here plays a game. It is imported only when such data is met.
"""
