"""The twins of drawing.rs on the real graphics.py. Each prints its milliseconds."""

import sys
import time

from graphics import Circle, GraphWin, Image, Line, Oval, Point, Polygon, Rectangle, color_rgb


class Numbers:
    def __init__(self) -> None:
        self.state = 1

    def below(self, limit: int) -> int:
        self.state = self.state * 48_271 % 2_147_483_647
        return self.state % limit

    def color(self) -> str:
        shade = self.below(256)
        return color_rgb(shade, 128, 255 - shade)


def show(win: GraphWin) -> None:
    win.update()
    win.winfo_pointerxy()  # A round trip, so the server has painted.


def shapes(win: GraphWin) -> float:
    numbers = Numbers()
    start = time.perf_counter()
    for index in range(10_000):
        x, y = numbers.below(770), numbers.below(570)
        width, height = 4 + numbers.below(57), 4 + numbers.below(57)
        p, q = Point(x, y), Point(x + width, y + height)
        kind = index % 5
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
        shape.setFill(numbers.color())
        shape.draw(win)
    show(win)
    return time.perf_counter() - start


def balls(win: GraphWin, count: int, moving: int, frames: int) -> float:
    numbers = Numbers()
    drawn = []
    for _ in range(count):
        ball = Circle(Point(20 + numbers.below(760), 20 + numbers.below(560)), 10)
        ball.setFill(numbers.color())
        drawn.append(ball.draw(win))
    show(win)
    start = time.perf_counter()
    for frame in range(frames):
        step = 1 if frame // 10 % 2 == 0 else -1
        for ball in drawn[count - moving :]:
            ball.move(2 * step, step)
        show(win)
    return (time.perf_counter() - start) / frames


def image(win: GraphWin) -> float:
    picture = Image(Point(400, 300), 320, 240).draw(win)
    show(win)
    start = time.perf_counter()
    for x in range(320):
        for y in range(240):
            red = picture.getPixel(x, y)[0]
            picture.setPixel(x, y, color_rgb(255 - red, x % 256, y))
        show(win)
    return time.perf_counter() - start


def plots(win: GraphWin) -> float:
    panel = Rectangle(Point(0, 0), Point(600, 600))
    panel.setFill("white")
    panel.draw(win)
    start = time.perf_counter()
    for y in range(600):
        for x in range(600):
            win.plot(x, y, color_rgb(x % 256, y % 256, 128))
        show(win)
    return time.perf_counter() - start


def main() -> None:
    win = GraphWin("Drawing", 800, 600, autoflush=False)
    show(win)
    programs = {
        "shapes": lambda: shapes(win),
        "one-ball": lambda: balls(win, 5_000, 1, 400),
        "all-balls": lambda: balls(win, 1_000, 1_000, 40),
        "image": lambda: image(win),
        "plots": lambda: plots(win),
    }
    print(1000 * programs[sys.argv[1]]())


main()
