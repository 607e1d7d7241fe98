from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias, final

import numpy as np
from _typeshed import StrPath
from numpy.typing import NDArray
from typing_extensions import Self

__all__ = [
    "VERSION",
    "Batch",
    "Position",
    "RatedTurn",
    "TurnBasedRace",
    "generated_gardens",
    "given_board",
    "given_garden",
    "main",
    "race_actions",
    "race_against",
    "read_record",
    "seeded_boards",
]

_Names: TypeAlias = str | Iterable[str]
_Flags: TypeAlias = NDArray[np.bool_]
_Arrays: TypeAlias = tuple[NDArray[np.uint8], NDArray[np.float32], _Flags, NDArray[np.int64]]

VERSION: str

@final
class Position:
    """A position of the race between two turns, with its rules. It never changes."""

    def __new__(
        cls, text: str, variants: _Names | None = None, black: _Names | None = None
    ) -> Self: ...
    @staticmethod
    def opening(
        players: int, variants: _Names | None = None, black: _Names | None = None
    ) -> Position:
        """The position before the first turn."""

    @property
    def players(self) -> int: ...
    @property
    def mover(self) -> int: ...
    @property
    def winner(self) -> int | None: ...
    @property
    def variants(self) -> list[str]: ...
    @property
    def black_fields(self) -> list[str]: ...
    @property
    def stacks(self) -> dict[str, list[int]]:
        """The owners of the hedgehogs on each occupied square, from the bottom up."""

    @property
    def rolls(self) -> list[int | None]:
        """1 to 6, only None for a placement by choice, or none once the race is won."""

    def turns(self, roll: int | None) -> list[str]:
        """Every legal turn for this roll, such as `a3-a4 a4-b4` or `pass`."""

    def after(self, roll: int | None, turn: str) -> Position:
        """The position after a legal turn."""

    def chances(self) -> dict[int, float]:
        """The coach's estimate of each player's chance of winning, before the roll."""

    def hint(self, roll: int | None) -> list[RatedTurn]:
        """The coach's ranking of every legal turn for this roll, the best first."""

    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class RatedTurn:
    """A turn, with the position after it and each player's chance of winning from there."""

    def __new__(cls, turn: str, after: Position, chances: dict[int, float]) -> Self: ...
    def __eq__(self, other: object, /) -> bool: ...
    @property
    def turn(self) -> str: ...
    @property
    def after(self) -> Position: ...
    @property
    def chances(self) -> dict[int, float]: ...

@final
class Batch:
    @property
    def actions(self) -> int: ...
    @property
    def shape(self) -> tuple[int, int, int]: ...
    @property
    def highest(self) -> int: ...
    @property
    def info_names(self) -> list[str]: ...
    def repeated(self, size: int, most_steps: int | None, resets_itself: bool) -> Batch: ...
    def reset(self, seeds: Sequence[int | None], chosen: Sequence[bool]) -> _Arrays: ...
    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[_Arrays, NDArray[np.float64], _Flags, _Flags]: ...
    def render(self) -> list[str]: ...
    def record(self, nth: int) -> str: ...

@final
class TurnBasedRace:
    def __new__(cls, players: int, variants: _Names | None, black: _Names | None) -> Self: ...
    @property
    def shape(self) -> tuple[int, int, int]: ...
    @property
    def highest(self) -> int: ...
    @property
    def mover(self) -> int: ...
    @property
    def roll(self) -> int: ...
    @property
    def winner(self) -> int | None: ...
    @property
    def is_given_up(self) -> bool: ...
    def restart(self, seed: int) -> None: ...
    def play(self, action: object) -> None: ...
    def observe(self, index: int) -> tuple[NDArray[np.uint8], _Flags]: ...
    def render(self) -> str: ...
    def record(self) -> str: ...

def main() -> int: ...
def given_garden(world: StrPath) -> Batch: ...
def generated_gardens(difficulty: int, seeds: object) -> Batch: ...
def race_against(
    opponents: _Names,
    seat: int | None,
    variants: _Names | None,
    black: _Names | None,
    refuses_illegal_actions: bool,
) -> Batch: ...
def race_actions() -> list[str]: ...
def given_board(board: StrPath, rounds: int) -> Batch: ...
def seeded_boards(
    rows: int, columns: int, terriers: int, fences: int, trees: int, rounds: int
) -> Batch: ...
def read_record(path: StrPath) -> tuple[str, tuple[Any, ...]]: ...
