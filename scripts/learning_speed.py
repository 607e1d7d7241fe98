"""Compare the steps a second of Hedgerow's environments with EnvPool's and OpenSpiel's.

Needs `pip install . envpool open_spiel`, and Linux. Everything runs on one core. Only the calls of
an environment are timed, with their observations, masks and resets, and not the choice of actions.
"""

import os
import statistics
import time
from collections.abc import Callable
from typing import Any

import envpool
import gymnasium
import numpy as np
from numpy.typing import NDArray
from open_spiel.python import rl_environment

import hedgerow

COPIES = 1024
ROUNDS = 7
# As long as the garden's time limit, so that every round has its share of old games and of resets.
STEPS = 1000

RANDOM = np.random.default_rng(1)
Policy = Callable[[Any, dict[str, Any]], NDArray[Any]]
Measure = Callable[[], float]


def any_of(count: int) -> Policy:
    return lambda _observation, _info: RANDOM.integers(count, size=COPIES, dtype=np.int32)


def any_legal(_observation: Any, info: dict[str, Any]) -> NDArray[Any]:
    keys = RANDOM.integers(1, 256, size=(COPIES, len(hedgerow.RACE_ACTIONS)), dtype=np.uint8)
    return np.asarray((keys * info["action_mask"].view(np.uint8)).argmax(axis=1))


def along_the_way(observation: Any, _info: dict[str, Any]) -> NDArray[Any]:
    """Plays as a trained agent would, with short episodes and many new goals."""
    return np.asarray(1 + observation["way"][:, :4].argmax(axis=1))


def batch(envs: Any, policy: Policy, steps: int = STEPS) -> Measure:
    """Each call of the result goes on with the same episodes."""
    observation, info = envs.reset()

    def measure() -> float:
        nonlocal observation, info
        seconds = 0.0
        for _ in range(steps):
            actions = policy(observation, info)
            start = time.perf_counter()
            observation, _, _, _, info = envs.step(actions)
            seconds += time.perf_counter() - start
        return steps * COPIES / seconds

    return measure


def maedn(steps: int = 20_000) -> float:
    """It has no batch, and a step is one player's move."""
    env, seconds = rl_environment.Environment("maedn"), 0.0
    seen = env.reset()
    for _ in range(steps):
        legal = seen.observations["legal_actions"][seen.current_player()]
        action = legal[RANDOM.integers(len(legal))]
        start = time.perf_counter()
        seen = env.step([action])
        if seen.last():
            seen = env.reset()
        seconds += time.perf_counter() - start
    return steps / seconds


def compare(name: str, ours: Measure, theirs: Measure) -> None:
    for _ in range(ROUNDS):
        ours()  # Fills the pool of gardens.
    rounds = [(ours(), theirs()) for _ in range(ROUNDS)]
    medians = [statistics.median(side) for side in zip(*rounds, strict=True)]
    ratios = [one / other for one, other in rounds]
    print(
        f"{name:<34}{medians[0]:>11,.0f}{medians[1]:>10,.0f}"
        f"{statistics.median(ratios):>8.1f}  ({min(ratios):.1f} to {max(ratios):.1f})"
    )


def main() -> None:
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    pool = envpool.make_gymnasium("MiniGrid-DoorKey-8x8-v0", num_envs=COPIES, num_threads=1)
    door_key = batch(pool, any_of(pool.action_space.n), steps=100)

    def ours(game: str, policy: Policy, **arguments: Any) -> Measure:
        envs = gymnasium.make_vec(f"hedgerow/{game}-v0", COPIES, **arguments)
        envs.reset(seed=1)
        return batch(envs, policy)

    print(f"{'Steps a second':<34}{'Hedgerow':>11}{'Baseline':>10}{'Ratio':>8}")
    compare("Garden, random", ours("Garden", any_of(5)), door_key)
    compare("Garden, along the way", ours("Garden", along_the_way), door_key)
    compare("Garden, random, difficulty 5", ours("Garden", any_of(5), difficulty=5), door_key)
    compare("Race against random", ours("Race", any_legal, opponents="random"), maedn)
    compare("Squirrel, random", ours("Squirrel", any_of(9)), door_key)


if __name__ == "__main__":
    main()
