"""Records of games, read and checked."""

import os
from dataclasses import dataclass
from typing import Literal

from _hedgerow import native
from _hedgerow.native import Position


@dataclass(frozen=True)
class PlayedTurn:
    before: Position
    roll: int | None
    turn: str


@dataclass(frozen=True)
class RaceRecord:
    names: tuple[str, ...]
    start: Position
    turns: tuple[PlayedTurn, ...]
    end: Position


@dataclass(frozen=True)
class ChaseRecord:
    """The chase after its last round. `eaten`, `safe` and `left` count squirrels."""

    title: str
    rounds: int
    eaten: int
    safe: int
    left: int
    score: int


@dataclass(frozen=True)
class GardenRecord:
    """The garden at the record's end."""

    title: str
    status: Literal["playing", "won", "lost"]
    ms: int
    steps: int
    level: int


def read_record(path: str | os.PathLike[str]) -> RaceRecord | ChaseRecord | GardenRecord:
    """Plays a record through the rules. Its first illegal move raises a ValueError."""
    game, fields = native.read_record(path)
    if game == "race":
        names, start, turns, end = fields
        return RaceRecord(tuple(names), start, tuple(PlayedTurn(*turn) for turn in turns), end)
    return ChaseRecord(*fields) if game == "chase" else GardenRecord(*fields)
