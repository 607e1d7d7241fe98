"""Many environments, which one native call steps."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from hedgerow._arguments import checked_seed, refuse_options
from hedgerow._single import Arrays, Flags, Observation, SingleEnv


class NativeVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    _single_class: ClassVar[Callable[..., SingleEnv[Any]]]

    def __init__(
        self,
        num_envs: int = 1,
        *,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **arguments: Any,
    ) -> None:
        """The other arguments are the single environment's."""
        self._mode = AutoresetMode(autoreset_mode)
        self._single = single = type(self)._single_class(**arguments)
        # As in `gymnasium.make`, -1 stands for no limit.
        most_steps = None if max_episode_steps == -1 else max_episode_steps
        resets_itself = self._mode == AutoresetMode.NEXT_STEP
        self._batch = single._batch.repeated(num_envs, most_steps, resets_itself)
        self._masks: Flags | None = None

        self.num_envs = int(num_envs)
        self._everyone = np.ones(self.num_envs, bool)
        self.metadata = {**single.metadata, "autoreset_mode": self._mode}
        self.render_mode = single.render_mode
        self.single_action_space = single.action_space
        self.single_observation_space = single.observation_space
        self.action_space = batch_space(single.action_space, self.num_envs)
        self.observation_space = batch_space(single.observation_space, self.num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """One seed is the first environment's, and each next one's is one more."""
        options = dict(options or {})
        chosen = np.asarray(options.pop("reset_mask", self._everyone))
        refuse_options(options)
        if chosen.dtype != bool or chosen.ndim != 1:
            raise TypeError("reset_mask is a row of booleans")
        if np.iterable(seed):
            seeds = [checked_seed(one) for one in seed]
        elif (first := checked_seed(seed)) is None:
            seeds = [None] * self.num_envs
        else:
            super().reset(seed=first)
            seeds = [checked_seed(first + nth) for nth in range(self.num_envs)]
        arrays = self._batch.reset(seeds, chosen.tolist())
        return self._observe(arrays), self._info(arrays, chosen.copy())

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        row = np.asarray(actions)
        if row.dtype.kind not in "iu":
            raise TypeError(f"actions are whole numbers, not {row.dtype}")
        if row.ndim != 1:
            raise ValueError(f"actions have the shape ({self.num_envs},), not {row.shape}")
        arrays, rewards, terminated, truncated = self._batch.step(row.astype(np.int64))

        final = {}
        if self._mode == AutoresetMode.SAME_STEP and (ended := terminated | truncated).any():
            final = self._final_info(arrays, ended)
            arrays = self._batch.reset([None] * self.num_envs, ended.tolist())
        info = self._info(arrays, self._everyone.copy()) | final
        return self._observe(arrays), rewards, terminated, truncated, info

    def render(self) -> tuple[str, ...] | None:
        """Each game as text, with `render_mode="ansi"`."""
        return tuple(self._batch.render()) if self.render_mode else None

    def record(self, index: int) -> str:
        """The present episode of one environment, as the text of a record."""
        return self._batch.record(index)

    def _observe(self, arrays: Arrays) -> Any:
        planes, numbers, self._masks, _ = arrays
        return self._single._observation(planes, numbers)

    def _info(self, arrays: Arrays, present: Flags) -> dict[str, Any]:
        """In Gymnasium's form, where `_name` says which environments have a `name`."""
        _, _, masks, values = arrays
        if not present.all():
            masks, values = masks & present[:, None], values * present[:, None]
        info: dict[str, Any] = dict(zip(self._single._info_names, values.T, strict=True))
        for name in self._single._flag_names:
            info[name] = info[name].astype(bool)
        if masks.size:
            info["action_mask"] = masks.astype(np.int8)
        info.update(dict.fromkeys(["_" + name for name in info], present))
        return info

    def _final_info(self, arrays: Arrays, ended: Flags) -> dict[str, Any]:
        planes, numbers, _, _ = arrays
        last = np.full(self.num_envs, None, object)
        for nth in np.flatnonzero(ended):
            # Copies, so that a kept observation does not keep the whole batch's.
            last[nth] = self._single._observation(planes[nth].copy(), numbers[nth].copy())
        return {
            "final_obs": last,
            "_final_obs": ended,
            "final_info": self._info(arrays, ended),
            "_final_info": ended,
        }
