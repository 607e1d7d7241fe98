"""What Gymnasium asks of every environment, and what a later release must not change."""

import copy
import zlib

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.spaces import flatten
from gymnasium.utils.env_checker import check_env, data_equivalence
from support import GARDEN, IDS, RACE, SQUIRREL, any_legal, begun, play_to_the_end


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("env_id", "arguments"),
    [
        (GARDEN, {}),
        (GARDEN, {"difficulty": 5, "gardens": "test"}),
        (GARDEN, {"world": "wasp-meadow"}),
        (RACE, {}),
        (RACE, {"opponents": ["easy", "random", "expert"], "variants": ["placed", "tube"]}),
        (SQUIRREL, {}),
        (SQUIRREL, {"board": "three-squirrels"}),
    ],
)
def test_gymnasium_finds_no_fault(env_id, arguments):
    check_env(gymnasium.make(env_id, render_mode="ansi", **arguments).unwrapped)


@pytest.mark.parametrize(
    ("env_id", "fingerprint"), list(zip(IDS, [3487878843, 419954679, 840623167], strict=True))
)
def test_a_seed_gives_the_same_episodes_in_every_release(env_id, fingerprint):
    env, _, info = begun(env_id, seed=7)
    found = 0
    for nth in range(3000):
        legal = np.flatnonzero(info.get("action_mask", np.ones(env.action_space.n)))
        observation, reward, *ended, info = env.step(legal[(found + nth) % len(legal)])
        assert observation in env.observation_space
        values = np.append(flatten(env.observation_space, observation), reward)
        found = zlib.crc32(values.astype("<f4").tobytes(), found)
        if any(ended):
            _, info = env.reset()
    assert found == fingerprint


@pytest.mark.parametrize("env_id", IDS)
@pytest.mark.parametrize(
    ("action", "error"),
    [
        *[(action, ValueError) for action in (-1, 163, 2**70)],
        *[(action, TypeError) for action in (None, "up", 1.0, [1, 2], np.array([0.5]))],
    ],
)
def test_a_bad_action_is_refused_and_changes_nothing(env_id, action, error):
    env, _, _ = begun(env_id)
    before = env.render()
    with pytest.raises(error, match="action"):
        env.unwrapped.step(action)
    assert env.render() == before


@pytest.mark.parametrize("env_id", IDS)
def test_it_needs_a_reset_before_and_after_an_episode(env_id):
    env = gymnasium.make(env_id, render_mode="ansi").unwrapped
    for call in (lambda: env.step(0), env.render, env.record):
        with pytest.raises(ResetNeeded):
            call()
    _, terminated, _, _ = play_to_the_end(env, env.reset(seed=1)[1])
    assert terminated
    with pytest.raises(ResetNeeded, match="has ended"):
        env.step(0)


@pytest.mark.parametrize(
    ("env_id", "arguments", "error", "message"),
    [
        (GARDEN, {"difficulty": 0}, ValueError, "difficulty is a whole number from 1 to 5, not 0"),
        (GARDEN, {"difficulty": "hard"}, TypeError, "from 1 to 5, not 'hard'"),
        (GARDEN, {"gardens": "exam"}, ValueError, "'train', 'test' or a range"),
        (GARDEN, {"gardens": [1, 2]}, ValueError, "or a range"),
        (GARDEN, {"gardens": range(0)}, ValueError, "or a range"),
        (GARDEN, {"gardens": range(-1, 5)}, ValueError, "or a range"),
        (GARDEN, {"gardens": range(0, 9, 2)}, ValueError, "or a range"),
        (GARDEN, {"gardens": range(2**40)}, ValueError, "or a range"),
        (GARDEN, {"world": "nowhere"}, FileNotFoundError, "built in: default, muddy-lane"),
        (GARDEN, {"world": "."}, OSError, "cannot read"),
        (GARDEN, {"world": "default", "difficulty": 2}, ValueError, "give no world"),
        (RACE, {"opponents": "nobody"}, ValueError, "choose random, greedy"),
        (RACE, {"opponents": []}, ValueError, "2 to 6 players"),
        (RACE, {"opponents": ["easy"] * 6}, ValueError, "2 to 6 players"),
        (RACE, {"opponents": 3}, TypeError, "a name or a list of names"),
        (RACE, {"seat": 3}, ValueError, "seat is a whole number from 1 to 2"),
        (RACE, {"variants": "fast"}, ValueError, "there is no variant"),
        (RACE, {"variants": "ur,slide"}, ValueError, "cannot go together"),
        (RACE, {"black": ["a1"]}, ValueError, "cannot be a black field"),
        (RACE, {"on_illegal": "ignore"}, ValueError, "'forfeit' or 'raise'"),
        (SQUIRREL, {"rows": 2001}, ValueError, "rows is a whole number from 1 to 2000"),
        (SQUIRREL, {"rows": 1, "columns": 4}, ValueError, "fences is a whole number from 0 to 1"),
        (SQUIRREL, {"rounds": 0}, ValueError, "rounds is a whole number"),
        (SQUIRREL, {"board": "simple-game", "trees": 1}, ValueError, "give no board"),
    ],
)
def test_a_bad_argument_is_named(env_id, arguments, error, message):
    for make in (gymnasium.make, gymnasium.make_vec):
        with pytest.raises(error, match=message):
            make(env_id, **arguments)


@pytest.mark.filterwarnings("ignore:.*render_mode")
@pytest.mark.parametrize("error", [TypeError, ValueError])
def test_pictures_are_refused_as_stable_baselines_expects(error):
    with pytest.raises(error, match="render_mode is 'ansi'"):
        gymnasium.make(GARDEN, render_mode="rgb_array")


@pytest.mark.parametrize(
    ("arguments", "error"),
    [({"seed": -1}, ValueError), ({"seed": 1.5}, TypeError), ({"options": {"a": 1}}, ValueError)],
)
def test_a_bad_reset_is_refused(arguments, error):
    for env in (gymnasium.make(GARDEN).unwrapped, gymnasium.make_vec(GARDEN, 2)):
        with pytest.raises(error):
            env.reset(**arguments)


@pytest.mark.parametrize("env_id", IDS)
def test_a_deep_copy_plays_on_by_itself(env_id):
    env, _, info = begun(env_id)
    twin, before = copy.deepcopy(env), env.render()
    action = any_legal(env, info, np.random.default_rng(1))
    twins_step = twin.step(action)
    assert env.render() == before
    assert data_equivalence(env.step(action), twins_step, exact=True)


def test_without_a_seed_episodes_differ():
    gardens = {gymnasium.make(GARDEN).reset()[1]["garden"] for _ in range(8)}
    assert len(gardens) > 1


def test_a_generator_of_ones_own_decides_the_episodes():
    env, gardens = begun(GARDEN)[0].unwrapped, []
    for _ in range(2):
        env.np_random = np.random.default_rng(3)
        gardens.append([env.reset()[1]["garden"] for _ in range(3)])
    assert gardens[0] == gardens[1]
