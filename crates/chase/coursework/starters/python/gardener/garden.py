"""What your gardener sees. There is no need to change this file."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

STEPS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}


class Place(NamedTuple):
    """A cell, counted from 0 at the top left."""

    x: int
    y: int

    def after(self, step: str) -> Place:
        across, down = STEPS[step]
        return Place(self.x + across, self.y + down)


@dataclass
class Garden:
    """The level that the gardener is in."""

    rows: list[str]
    gardener: Place
    wasps: list[Place]
    hornets: list[Place]
    energy: int
    fatigue: int  # It multiplies what a step costs.
    bombs: int
    carrots: int  # Those left in this level.
    level: int  # From 1.
    levels: int
    time: int  # In milliseconds, as is the limit.
    time_limit: int
    settings: dict[str, int]  # Such as "gardenerEnergy".

    def at(self, place: Place) -> str:
        """The letter of a cell. Off the map it is a tree.

        G grass       L dirt         T tree       O flowers     H hedgehog
        F carrots     + apple        - core       I bomb        i bomb on dirt
        n wasp nest   N hornet nest  > open door  D closed one  < door back
        """
        is_inside = 0 <= place.y < len(self.rows) and 0 <= place.x < len(self.rows[0])
        return self.rows[place.y][place.x] if is_inside else "T"
