from pathlib import Path

import gymnasium
import numpy as np

import hedgerow

IDS = ["hedgerow/Garden-v0", "hedgerow/Race-v0", "hedgerow/Squirrel-v0"]
GARDEN, RACE, SQUIRREL = IDS


def written(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def begun(env_id, seed=1, **arguments):
    env = gymnasium.make(env_id, render_mode="ansi", **arguments)
    return env, *env.reset(seed=seed)


def any_legal(env, info, random):
    """For one environment, or for a batch."""
    space = getattr(env, "single_action_space", env.action_space)
    mask = info.get("action_mask", np.ones((*env.action_space.shape, space.n)))
    return (random.random(mask.shape) * mask).argmax(axis=-1)


def play_to_the_end(env, info, seed=1):
    """Plays at random, and gives the return with the last step's results."""
    random, total = np.random.default_rng(seed), 0
    while True:
        _, reward, terminated, truncated, info = env.step(any_legal(env, info, random))
        total += reward
        if terminated or truncated:
            return total, terminated, truncated, info


def read_back(text):
    return hedgerow.read_record(written("record.json", text))
