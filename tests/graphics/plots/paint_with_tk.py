"""The twin of steps.rs on the real graphics.py. It saves the window after each step, as N.png.

It needs what ../paint_with_tk.py needs. Run it in this folder:

    xvfb-run -s "-screen 0 800x600x24" python3 paint_with_tk.py
"""

import subprocess

from graphics import GraphWin, Point, Rectangle

win = GraphWin("plots", 160, 100, autoflush=False)


def box(left: int, top: int, color: str) -> Rectangle:
    shape = Rectangle(Point(left, top), Point(left + 70, top + 50))
    shape.setFill(color)
    return shape.draw(win)


def hatch(color: str, slope: int) -> None:
    for x in range(160):
        for y in range(100):
            if (x + slope * y) % 7 == 0:
                win.plot(x, y, color)


win.setBackground("gray80")
panel = box(10, 10, "white")
hatch("red", 1)
cover = box(50, 30, "yellow")
hatch("blue", 3)
top = box(70, 5, "cyan")

steps = [
    lambda: None,
    lambda: (panel.move(5, 30), top.move(15, 10)),
    cover.undraw,
    lambda: win.setBackground("black"),
    lambda: (panel.undraw(), panel.draw(win)),
    lambda: (hatch("magenta", 2), win.setCoords(0, 99, 159, 0)),
    lambda: (panel.undraw(), top.undraw()),
]
for number, step in enumerate(steps):
    step()
    win.update()
    win.winfo_pointerxy()  # A round trip, so the server has painted.
    subprocess.run(["import", "-window", str(win.winfo_id()), f"PNG24:{number}.png"], check=True)
