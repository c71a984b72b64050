"""Line charts. The drawing stretches to any width; the words around it are ordinary text."""

from collections.abc import Sequence

from pyscript import document

from farkle.web.dom import Child, Element, el, put

_MOST_POINTS = 400


def _shape(tag: str, *children: Element, **attributes: object) -> Element:
    node = document.createElementNS("http://www.w3.org/2000/svg", tag)
    put(node, **attributes)
    node.append(*children)
    return node


def thinned(count: int, most: int) -> list[int]:
    """At most so many evenly spread indices, with the first and the last."""
    if count <= most:
        return list(range(count))
    return [round(step * (count - 1) / (most - 1)) for step in range(most)]


def line_chart(
    lines: Sequence[Sequence[float]], low: float, high: float, axis: Sequence[str], *over: Child
) -> Element:
    """Lines between `low` and `high`, the first shaded. `axis` labels the scale from the top."""
    shapes = []
    for index, line in enumerate(lines):
        values = line if len(line) > 1 else [*line, *line]
        points = " ".join(
            f"{100 * x / (len(values) - 1):.2f},{100 * (high - values[x]) / (high - low):.2f}"
            for x in thinned(len(values), _MOST_POINTS)
        )
        if index == 0:
            shapes.append(_shape("polygon", points=f"0,100 {points} 100,100"))
        shapes.append(_shape("polyline", points=points, class_=f"line-{index % 4}"))
    drawing = _shape("svg", *shapes, viewBox="0 0 100 100", preserveAspectRatio="none")
    put(drawing, aria_hidden="true")
    scale = el("div.scale", *(el("span", label) for label in axis), aria_hidden="true")
    return el("div.chart", scale, el("div.plot", drawing, *over))
