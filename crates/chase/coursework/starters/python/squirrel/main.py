"""Talks to Hedgerow for squirrel.py. There is no need to change this file."""

from __future__ import annotations

import importlib
import io
import os
import sys
from types import ModuleType


class NoKeyboard(io.RawIOBase):
    """Stands in for stdin, which belongs to Hedgerow."""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: object) -> int:
        raise RuntimeError("remove input(): nobody types while your squirrel plays")


def answer(
    squirrel: ModuleType,
    field: list[str],
    row: int,
    column: int,
    skipped: dict[str, list[str]],
) -> str:
    """Call the three functions, but not one that the grader skips after a crash."""
    if "closest" in skipped:
        terrier = tuple(map(int, skipped["closest"]))
    else:
        terrier = squirrel.find_closest(field, row, column)
    if "direction" in skipped:
        direction = skipped["direction"][0]
    else:
        direction = squirrel.choose_direction(row, column, terrier)
    if "edges" not in skipped:
        direction = squirrel.stay_on_board(direction, row, column, field)
    closest = f" closest {terrier[0]} {terrier[1]}" if terrier else ""
    # A direction may be a member of an Enum.
    words = f"{getattr(direction, 'value', direction)}{closest}".split()
    # A second line would be taken for the next answer.
    return " ".join(words)


def main() -> None:
    # Only answers may go to stdout, so all other output is sent to stderr.
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)
    requests, sys.stdout = sys.stdin, sys.stderr
    sys.stdin = io.TextIOWrapper(io.BufferedReader(NoKeyboard()))
    squirrel = importlib.import_module("squirrel")
    field: list[str] = []
    skipped: dict[str, list[str]] = {}
    row = column = 0
    for line in requests:
        word, *values = line.split() or [""]
        if word == "hedgerow":
            print("ready Python squirrel", file=answers, flush=True)
        elif word == "board":
            field = [next(requests).strip() for _ in range(int(values[0]))]
        elif word == "squirrel":
            row, column, skipped = int(values[0]), int(values[1]), {}
        elif word == "skip":
            skipped[values[0]] = values[1:]
        elif word == "go":
            move = answer(squirrel, field, row, column, skipped)
            print(move, file=answers, flush=True)
        elif word == "quit":
            return


if __name__ == "__main__":
    main()
