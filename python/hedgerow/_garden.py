"""`hedgerow/Garden-v0`"""

import os
from typing import Any, Literal

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from _hedgerow import native
from hedgerow._single import Numbers, Planes, SingleEnv
from hedgerow._vector import NativeVectorEnv

_SEEDS = {"train": range(1000), "test": range(1_000_000_000, 1_000_001_000)}
_STATUS_SIZE, _WAY_SIZE = 6, 5


class GardenEnv(SingleEnv[dict[str, NDArray[Any]]]):
    """Save the Hedgehog! The actions are wait, up, down, left and right, and each takes 125 ms.

    Args:
        world: A world file, or a built-in world's name. Without one, gardens are generated.
        difficulty: Of the generated gardens, from 1, the default, to 5.
        gardens: The seeds that each episode draws its garden from; "train" by default.
    """

    def __init__(
        self,
        *,
        world: str | os.PathLike[str] | None = None,
        difficulty: int | None = None,
        gardens: Literal["train", "test"] | range | None = None,
        render_mode: str | None = None,
    ) -> None:
        if world is None:
            gardens = "train" if gardens is None else gardens
            seeds = _SEEDS.get(gardens, gardens) if isinstance(gardens, str) else gardens
            batch = native.generated_gardens(1 if difficulty is None else difficulty, seeds)
        elif difficulty is None and gardens is None:
            batch = native.given_garden(world)
        else:
            raise ValueError("difficulty and gardens are for generated gardens, so give no world")
        super().__init__(batch, render_mode)

    def _space(self, planes: spaces.Box) -> spaces.Dict:
        status, way = (spaces.Box(0, 1, (size,), np.float32) for size in (_STATUS_SIZE, _WAY_SIZE))
        return spaces.Dict({"status": status, "way": way, "window": planes})

    def _observation(self, planes: Planes, numbers: Numbers) -> dict[str, NDArray[Any]]:
        status, way = numbers[..., :_STATUS_SIZE], numbers[..., _STATUS_SIZE:]
        return {"status": status, "way": way, "window": planes}


class GardenVectorEnv(NativeVectorEnv[dict[str, NDArray[Any]]]):
    """A native batch of `GardenEnv`."""

    _single_class = GardenEnv
