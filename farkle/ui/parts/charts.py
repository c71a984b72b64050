"""Line charts. The drawing stretches to any width; the words around it are ordinary text."""

from collections.abc import Sequence

from farkle.ui.core.nodes import Child, Node, h

_MOST_POINTS = 400


def thinned(count: int, most: int) -> list[int]:
    """At most so many evenly spread indices, with the first and the last."""
    if count <= most:
        return list(range(count))
    return [round(step * (count - 1) / (most - 1)) for step in range(most)]


def line_chart(
    lines: Sequence[Sequence[float]], low: float, high: float, axis: Sequence[str], *over: Child
) -> Node:
    """A chart of lines between `low` and `high`, with the area under the first shaded.

    `axis` labels the scale from the top down, and `over` is laid over the drawing.
    """
    shapes = []
    for index, line in enumerate(lines):
        values = line if len(line) > 1 else [*line, *line]
        points = " ".join(
            f"{100 * x / (len(values) - 1):.2f},{100 * (high - values[x]) / (high - low):.2f}"
            for x in thinned(len(values), _MOST_POINTS)
        )
        if index == 0:
            shapes.append(h("polygon", points=f"0,100 {points} 100,100"))
        shapes.append(h(f"polyline.line-{index}", points=points))
    drawing = h("svg", *shapes, viewBox="0 0 100 100", preserveAspectRatio="none", aria_hidden=True)
    scale = h("div.scale", *(h("span", label) for label in axis), aria_hidden=True)
    return h("div.chart", scale, h("div.plot", drawing, *over))
