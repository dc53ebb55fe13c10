"""Draws the benchmark's shapes on the real graphics.py, and prints the milliseconds it took."""

import sys
import time

from graphics import Circle, GraphWin, Line, Oval, Point, Polygon, Rectangle, color_rgb


def show(win: GraphWin) -> None:
    win.update()
    win.winfo_pointerxy()  # A round trip, so the server has painted.


def main() -> None:
    with open(sys.argv[1]) as file:
        shapes = [[int(number) for number in line.split()] for line in file]
    win = GraphWin("Shapes", 600, 600, autoflush=False)
    show(win)
    start = time.perf_counter()
    for kind, x, y, width, height, shade in shapes:
        p, q = Point(x, y), Point(x + width, y + height)
        if kind == 0:
            shape = Line(p, q)
        elif kind == 1:
            shape = Rectangle(p, q)
        elif kind == 2:
            shape = Oval(p, q)
        elif kind == 3:
            shape = Circle(p, width // 2)
        else:
            shape = Polygon(p, q, Point(x, y + height))
        shape.setFill(color_rgb(shade, 128, 255 - shade))
        shape.draw(win)
    show(win)
    print(1000 * (time.perf_counter() - start))


main()
