"""Your squirrel. Fill in the three functions; main.py does the rest.

field[row][column] is S (squirrel), T (terrier), F (fence), Y (tree) or - (empty).
Row 0 is at the top, and column 0 at the left. Use print() freely: it goes to stderr.

The directions are "UP", "UP_RIGHT", "RIGHT", "DOWN_RIGHT", "DOWN", "DOWN_LEFT",
"LEFT", "UP_LEFT" and "STAY".
"""

from __future__ import annotations


def find_closest(field: list[str], row: int, column: int) -> tuple[int, int] | None:
    """Return the (row, column) of the closest terrier, or None if there is none.

    Measure in a straight line. Of equally close terriers, take the first in reading
    order: the top row first, and each row from left to right.
    """
    return None


def choose_direction(row: int, column: int, terrier: tuple[int, int] | None) -> str:
    """Return the direction straight away from the terrier, or "STAY" without one."""
    return "LEFT"


def stay_on_board(direction: str, row: int, column: int, field: list[str]) -> str:
    """Apply these rules in order, each to the result of the one before.

    1. In the bottom row, DOWN_LEFT, DOWN and DOWN_RIGHT become LEFT.
    2. In the leftmost column, DOWN_LEFT, LEFT and UP_LEFT become UP.
    3. In the top row, UP_LEFT, UP and UP_RIGHT become RIGHT.
    4. In the rightmost column, DOWN_RIGHT, RIGHT and UP_RIGHT become DOWN.
    """
    return direction
