import sys
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import FlattenObservation, RecordEpisodeStatistics
from numpy.testing import assert_array_equal
from support import GARDEN, IDS, RACE, SQUIRREL, any_legal, read_back

import hedgerow


def assert_same(ours, theirs):
    if isinstance(theirs, tuple) or getattr(theirs, "dtype", None) == np.dtype(object):
        for one, other in zip(ours, theirs, strict=True):
            assert_same(one, other)
    elif isinstance(theirs, dict):
        assert ours.keys() == theirs.keys()
        for key in theirs:
            assert_same(ours[key], theirs[key])
    else:
        assert_array_equal(ours, theirs, strict=True)


@pytest.mark.parametrize("mode", list(AutoresetMode))
@pytest.mark.parametrize(
    ("env_id", "arguments"),
    [
        (GARDEN, {"difficulty": 5, "max_episode_steps": 280}),
        (RACE, {"opponents": ["random", "greedy"], "variants": "two-win"}),
        (SQUIRREL, {"rounds": 6}),
    ],
)
def test_the_batch_agrees_with_single_environments(env_id, arguments, mode):
    ours = gymnasium.make_vec(env_id, 9, autoreset_mode=mode, **arguments)
    theirs = gymnasium.make_vec(env_id, 9, "sync", {"autoreset_mode": mode}, **arguments)
    assert type(ours).__module__.startswith("hedgerow")
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    result, random, ended = ours.reset(seed=3), np.random.default_rng(1), 0
    assert_same(result, theirs.reset(seed=3))
    info = result[1]
    for _ in range(600):
        actions = any_legal(ours, info, random)
        result = _, _, terminated, truncated, info = ours.step(actions)
        assert_same(result, theirs.step(actions))
        done = terminated | truncated
        ended += done.sum()
        if mode == AutoresetMode.DISABLED and done.any():
            result = _, info = ours.reset(options={"reset_mask": done})
            assert_same(result, theirs.reset(options={"reset_mask": done}))
    assert ended >= 18


def test_seeds_may_be_listed():
    envs = gymnasium.make_vec(GARDEN, 3)
    first = envs.reset(seed=5)[1]["garden"].tolist()
    assert envs.reset(seed=[7, 6, 5])[1]["garden"].tolist() == first[::-1]
    with pytest.raises(ValueError, match="needs 3 seeds, not 2"):
        envs.reset(seed=[1, 2])


@pytest.mark.parametrize("env_id", IDS)
@pytest.mark.parametrize(
    ("actions", "error", "message"),
    [
        ([0, 0], ValueError, "needs 3 actions, not 2"),
        ([0, 0, 999], ValueError, "environment 2: there is no action 999"),
        ([0, -1, 0], ValueError, "environment 1: there is no action -1"),
        ([[0], [0], [0]], ValueError, r"shape \(3,\), not \(3, 1\)"),
        ([0.0, 0.0, 0.0], TypeError, "whole numbers"),
        (None, TypeError, "whole numbers"),
    ],
)
def test_a_bad_action_steps_no_environment(env_id, actions, error, message):
    envs = gymnasium.make_vec(env_id, 3, render_mode="ansi")
    envs.reset(seed=1)
    before = envs.render()
    with pytest.raises(error, match=message):
        envs.step(actions)
    assert envs.render() == before


@pytest.mark.parametrize("size", [0, -1, 10**9])
def test_its_size_has_limits(size):
    with pytest.raises(ValueError, match="num_envs is a whole number from 1 to"):
        gymnasium.make_vec(GARDEN, size)


def test_it_needs_its_resets():
    envs = gymnasium.make_vec(RACE, 2, autoreset_mode=AutoresetMode.DISABLED)
    some = {"reset_mask": np.array([True, False])}
    for call in (lambda: envs.step([0, 0]), envs.action_masks, lambda: envs.reset(options=some)):
        with pytest.raises(ResetNeeded):
            call()
    envs.reset(seed=1)
    envs.step([0, hedgerow.RACE_ACTIONS.index("e1-f1")])
    with pytest.raises(ResetNeeded, match="environment 1"):
        envs.step([0, 0])


def test_a_step_leaves_earlier_results_alone():
    envs = gymnasium.make_vec(SQUIRREL, 50)
    planes, _ = envs.reset(seed=1)
    kept = planes.copy()
    assert (envs.step(np.arange(100)[::2] % 9)[0] != kept).any()
    assert_array_equal(planes, kept)


def test_each_environment_has_its_record():
    envs = gymnasium.make_vec(GARDEN, 2, world="default")
    envs.reset(seed=1)
    envs.step([0, 2])
    assert [read_back(envs.record(index)).steps for index in (0, 1)] == [0, 1]
    with pytest.raises(ValueError, match="index is a whole number from 0 to 1"):
        envs.record(2)


def test_gymnasiums_wrappers_take_it():
    envs = gymnasium.make_vec(GARDEN, 2, max_episode_steps=3)
    envs = RecordEpisodeStatistics(FlattenObservation(envs))
    assert envs.reset(seed=1)[0].shape == (2, 403)
    infos = [envs.step([0, 0])[4] for _ in range(3)]
    assert infos[-1]["episode"]["l"].tolist() == [3, 3]


def test_other_threads_run_during_a_step():
    """With so long a switch interval, only a call that lets go of the GIL lets this thread in."""
    envs = gymnasium.make_vec(RACE, 200, opponents="expert", seat=1)
    envs.reset(seed=1)
    envs.step(np.zeros(200, int))
    actions, results = envs.action_masks().argmax(axis=1), []
    stepping = threading.Thread(target=lambda: results.append(envs.step(actions)))
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        stepping.start()
        assert not results
    finally:
        stepping.join()
        sys.setswitchinterval(usual)
    assert results
