"""Train a gardener with Stable-Baselines3, and count its wins in gardens that it has never seen.

Needs `pip install stable-baselines3`. It takes under ten minutes on two cores.
"""

import json
import subprocess
import sys
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

GARDEN = "hedgerow:hedgerow/Garden-v0"
DIFFICULTY = 3
TRAINING_STEPS = 2_000_000
UNSEEN = range(1_000_000_000, 1_000_000_500)


def share_won(choose: Callable[[Any], Any]) -> float:
    """Play a batch of unseen gardens, and count each environment's first episode."""
    envs = gymnasium.make_vec(GARDEN, 2000, difficulty=DIFFICULTY, gardens=UNSEEN)
    observation, _ = envs.reset(seed=1)
    playing, wins = np.ones(envs.num_envs, bool), 0
    while playing.any():
        observation, _, terminated, truncated, info = envs.step(choose(observation))
        wins += int((playing & info["is_success"]).sum())
        playing &= ~(terminated | truncated)
    return wins / envs.num_envs


def share_won_by_the_autopilot() -> float:
    """The `hedgerow` command plays the same gardens, with the same 125 seconds for each."""
    contest = f"garden contest autopilot --difficulty {DIFFICULTY} --time-limit 125 --json"
    command = [*contest.split(), f"--seed={UNSEEN.start}", f"--gardens={len(UNSEEN)}"]
    ranking = json.loads(subprocess.check_output([sys.executable, "-m", "hedgerow", *command]))
    return int(ranking["bots"][0]["wins"]) / len(UNSEEN)


envs = make_vec_env(lambda: gymnasium.make(GARDEN, difficulty=DIFFICULTY), n_envs=64, seed=1)
agent = PPO("MultiInputPolicy", envs, n_steps=128, batch_size=512, n_epochs=4, seed=1, verbose=1)
agent.learn(TRAINING_STEPS, log_interval=20)
agent.save("gardener")

random = np.random.default_rng(1)
print(f"Wins in unseen gardens of difficulty {DIFFICULTY}:")
print(f"  random     {share_won(lambda seen: random.integers(5, size=len(seen['way']))):6.1%}")
print(f"  trained    {share_won(lambda seen: agent.predict(seen)[0]):6.1%}")
print(f"  autopilot  {share_won_by_the_autopilot():6.1%}")
