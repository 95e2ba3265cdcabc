#!/usr/bin/env python3
"""A whole bot for the classic race, with any seats. It takes the move that gains the most ground."""

Hole = tuple[int, int]  # Its row from 0, and its column from 1.
LENGTHS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1]
BOARD = {(row, 14 - size + 2 * n) for row, size in enumerate(LENGTHS) for n in range(size)}
TIPS = {"G": (16, 13), "R": (12, 1), "B": (4, 1), "O": (0, 13), "P": (4, 25), "Y": (12, 25)}
WAYS = [(0, 2), (0, -2), (1, 1), (1, -1), (-1, 1), (-1, -1)]


def steps(a: Hole, b: Hole) -> int:
    return max(abs(a[0] - b[0]), (abs(a[0] - b[0]) + abs(a[1] - b[1])) // 2)


def targets(start: Hole, taken: set[Hole]) -> list[Hole]:
    free, chain = BOARD - taken, [start]
    for r, c in chain:  # It grows as we go.
        chain += [(r + 2 * y, c + 2 * x) for y, x in WAYS
                  if (r + y, c + x) in taken - {start} and (r + 2 * y, c + 2 * x) in free - set(chain)]
    return chain[1:] + [hole for hole in sorted(free) if steps(start, hole) == 1]


def best_move(seats: list[str], moves: list[str]) -> str:
    pieces = {hole: c for c in "".join(seats) for hole in sorted(BOARD) if steps(hole, TIPS[c]) < 4}
    for move in (move.split("-") for move in moves if move != "pass"):
        start, end = ((ord(name[0]) - ord("a"), int(name[1:])) for name in (move[0], move[-1]))
        pieces[end] = pieces.pop(start)

    def gain(move: tuple[Hole, Hole]) -> int:  # Squares make it bring up its stragglers.
        row, column = TIPS[pieces[move[0]]]
        before, after = (3 * (16 - row - r) ** 2 + (26 - column - c) ** 2 for r, c in move)
        return before - after

    own = [hole for hole in pieces if pieces[hole] in seats[len(moves) % len(seats)]]
    best = max(((start, end) for start in own for end in targets(start, set(pieces))), key=gain)
    return "-".join(f"{chr(ord('a') + row)}{column}" for row, column in best)


seats, moves = ["G", "O"], list[str]()
for line in open(0):
    match line.split():
        case ["uci"]: print("uciok", flush=True)
        case ["isready"]: print("readyok", flush=True)
        case ["setoption", "name", "Seats", "value", value]: seats = value.split(",")
        case ["position", "startpos", *rest]: moves = rest[1:]
        case ["go", *_]: print("bestmove", best_move(seats, moves), flush=True)
