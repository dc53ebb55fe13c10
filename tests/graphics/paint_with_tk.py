"""Paints each scene with the real graphics.py, and saves the window as NAME.png beside it.

It needs python3-tk, graphics.py from PyPI, ImageMagick and Xvfb:

    xvfb-run -s "-screen 0 800x600x24" python3 paint_with_tk.py scenes/*.txt
"""

import shlex
import subprocess
import sys
from pathlib import Path

from graphics import Circle, GraphicsObject, GraphWin, Line, Oval, Point, Polygon, Rectangle


def make_shape(kind: str, numbers: list[float]) -> GraphicsObject:
    points = [Point(x, y) for x, y in zip(numbers[::2], numbers[1::2])]
    if kind == "point":
        return points[0]
    if kind == "circle":
        return Circle(points[0], numbers[2])
    return {"line": Line, "rectangle": Rectangle, "oval": Oval, "polygon": Polygon}[kind](*points)


def perform(win: GraphWin, kind: str, words: list[str]) -> None:
    if kind == "background":
        win.setBackground(words[0])
        return
    numbers = [float(word) for word in words if "=" not in word]
    options = dict(word.split("=") for word in words if "=" in word)
    if kind == "coords":
        win.setCoords(*numbers)
    elif kind == "plot":
        win.plot(*numbers, options["fill"])
    else:
        shape = make_shape(kind, numbers)
        for option, value in options.items():
            setter = getattr(shape, "set" + option.capitalize())
            setter(value)
        shape.draw(win)


def paint(scene: Path) -> None:
    (_, width, height), *calls = [shlex.split(line) for line in scene.read_text().splitlines()]
    win = GraphWin(scene.stem, int(width), int(height), autoflush=False)
    for kind, *words in calls:
        perform(win, kind, words)
    win.update()
    win.winfo_pointerxy()  # A round trip, so the server has painted.
    picture = scene.with_suffix(".png")
    subprocess.run(["import", "-window", str(win.winfo_id()), f"PNG24:{picture}"], check=True)
    win.close()


for name in sys.argv[1:]:
    paint(Path(name))
