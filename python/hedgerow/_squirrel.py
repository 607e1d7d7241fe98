"""`hedgerow/Squirrel-v0`"""

import os

from _hedgerow import native
from hedgerow._single import Planes, SingleEnv
from hedgerow._vector import NativeVectorEnv

_USUAL_BOARD = {"rows": 10, "columns": 10, "terriers": 2, "fences": 2, "trees": 1}


class SquirrelEnv(SingleEnv[Planes]):
    """One squirrel of Terriers and Squirrels. The actions go clockwise from up, and 8 stays.

    Args:
        board: A board file, or a built-in board's name. Without one, each episode has a new board.
        rows, columns, terriers, fences, trees: Of those new boards; 10, 10, 2, 2 and 1 by default.
        rounds: The episode is truncated after so many.
    """

    def __init__(
        self,
        *,
        board: str | os.PathLike[str] | None = None,
        rows: int | None = None,
        columns: int | None = None,
        terriers: int | None = None,
        fences: int | None = None,
        trees: int | None = None,
        rounds: int = 100,
        render_mode: str | None = None,
    ) -> None:
        amounts = zip(_USUAL_BOARD, (rows, columns, terriers, fences, trees), strict=True)
        given = {name: amount for name, amount in amounts if amount is not None}
        if board is None:
            batch = native.seeded_boards(**(_USUAL_BOARD | given), rounds=rounds)
        elif not given:
            batch = native.given_board(board, rounds)
        else:
            raise ValueError(f"{next(iter(given))} is for seeded boards, so give no board")
        super().__init__(batch, render_mode)


class SquirrelVectorEnv(NativeVectorEnv[Planes]):
    """A native batch of `SquirrelEnv`."""

    _single_class = SquirrelEnv
