"""The animals' portraits. The pictures are in static/portraits."""

from farkle.ui.core.nodes import Node, h


def portrait(level: str, mood: str = "calm") -> Node:
    """A round picture, `--portrait` wide, that is "calm", "happy", "sad" or "thinking".

    Screen readers skip it, so put the name beside it.
    """
    return h("span.portrait", data_level=level, data_mood=mood, aria_hidden=True)
