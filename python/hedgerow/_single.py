"""One environment, which is a native batch of one."""

import operator
from typing import Any, SupportsIndex, TypeAlias, TypeVar

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from _hedgerow.native import Batch
from hedgerow._arguments import RENDER_MODES, checked_render_mode, checked_seed, refuse_options

Planes: TypeAlias = NDArray[np.uint8]
Numbers: TypeAlias = NDArray[np.float32]
Flags: TypeAlias = NDArray[np.bool_]
Arrays: TypeAlias = tuple[Planes, Numbers, Flags, NDArray[np.int64]]
Observation = TypeVar("Observation")


class SingleEnv(gymnasium.Env[Observation, SupportsIndex]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 8}  # noqa: RUF012

    def __init__(self, batch: Batch, render_mode: str | None) -> None:
        self.render_mode = checked_render_mode(render_mode)
        self.action_space = spaces.Discrete(batch.actions)
        self.observation_space = self._space(spaces.Box(0, batch.highest, batch.shape, np.uint8))
        self._batch = batch
        self._info_names = batch.info_names
        self._flag_names = [name for name in batch.info_names if name.startswith("is_")]
        self._masks: Flags | None = None
        # Episodes follow a native generator, which a new `np_random` seeds again.
        self._seeded_by: np.random.Generator | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        refuse_options(options)
        native_seed = checked_seed(seed)
        super().reset(seed=None if seed is None else operator.index(seed))
        if seed is None and self._seeded_by is not self.np_random:
            native_seed = int(self.np_random.integers(2**63))
        self._seeded_by = self.np_random
        return self._unpack(self._batch.reset([native_seed], [True]))

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        try:
            actions = np.array([operator.index(action)], np.int64)
        except TypeError:
            raise TypeError(f"an action is one whole number, not {action!r}") from None
        except OverflowError:
            raise ValueError(f"there is no action {action}") from None
        arrays, rewards, terminated, truncated = self._batch.step(actions)
        observation, info = self._unpack(arrays)
        return observation, rewards.item(), terminated.item(), truncated.item(), info

    def render(self) -> str | None:
        """The game as text, with `render_mode="ansi"`."""
        return self._batch.render()[0] if self.render_mode else None

    def record(self) -> str:
        """The episode so far, as the text of a record that the page and `hedgerow replay` open."""
        return self._batch.record(0)

    def _space(self, planes: spaces.Box) -> spaces.Space[Any]:
        return planes

    def _observation(self, planes: Planes, numbers: Numbers) -> Any:
        """It serves one environment's arrays and a batch's alike."""
        return planes

    def _unpack(self, arrays: Arrays) -> tuple[Observation, dict[str, Any]]:
        planes, numbers, masks, values = arrays
        info = dict(zip(self._info_names, values.tolist()[0], strict=True))
        for name in self._flag_names:
            info[name] = bool(info[name])
        self._masks = masks[0]
        if masks.size:
            info["action_mask"] = masks[0].astype(np.int8)
        return self._observation(planes[0], numbers[0]), info


def copied_masks(masks: Flags | None) -> Flags:
    if masks is None:
        raise gymnasium.error.ResetNeeded("call reset() first")
    return masks.copy()
