"""The lab on the real graphics.py, for the benchmark to compare with."""

import random
import sys

from graphics import GraphWin, Line, Point, Text

LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


def result(board: list[str]) -> str:
    for mark in "XO":
        if any(all(board[int(square)] == mark for square in line) for line in LINES):
            return f"{mark} Wins"
    return "" if " " in board else "Draw!"


def place(win: GraphWin, board: list[str], square: int, mark: str) -> None:
    board[square] = mark
    Text(Point(square % 3 * 100 + 50, square // 3 * 100 + 50), mark).draw(win)


def main() -> None:
    win = GraphWin(sys.argv[1], 305, 350)
    win.setBackground("#f0f0f0")
    for at in (0, 100, 200, 300):
        Line(Point(at, 0), Point(at, 301)).draw(win)
        Line(Point(0, at), Point(301, at)).draw(win)
    message = Text(Point(150, 325), "").draw(win)
    board = [" "] * 9
    while not result(board):
        click = win.getMouse()
        x, y = int(click.x), int(click.y)
        if x >= 300 or y >= 300 or x % 100 == 0 or y % 100 == 0:
            continue
        square = y // 100 * 3 + x // 100
        if board[square] != " ":
            message.setText("You cannot click the filled squares!")
            continue
        place(win, board, square, "X")
        if not result(board):
            place(win, board, random.choice([s for s in range(9) if board[s] == " "]), "O")
        message.setText(result(board))
    while win.getKey() not in ("q", "Q"):
        pass


main()
