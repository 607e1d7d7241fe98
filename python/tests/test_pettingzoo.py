import copy

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from support import read_back

from hedgerow import RACE_ACTIONS, race_v0


def play(env):
    """Each agent's last reward, termination and truncation."""
    env.reset(seed=1)
    random, ends = np.random.default_rng(1), {}
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        ends[agent] = (reward, terminated, truncated)
        env.step(
            None if terminated or truncated else random.choice(np.flatnonzero(seen["action_mask"]))
        )
    return ends


# PettingZoo says these of every game with masks that is not its own.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@pytest.mark.parametrize(
    "arguments", [{}, {"players": 4}, {"players": 6, "variants": ["placed", "black-hole"]}]
)
def test_pettingzoo_finds_no_fault(arguments):
    api_test(race_v0.env(**arguments), num_cycles=1000)
    seed_test(lambda: race_v0.env(**arguments))


def test_the_winner_gets_one_and_the_others_lose_one():
    env = race_v0.env(players=4, render_mode="ansi")
    ends = play(env)
    record = read_back(env.unwrapped.record())
    winner = record.end.winner
    assert ends == {f"player_{n}": (1 if n == winner else -1, True, False) for n in range(1, 5)}
    assert record.names == ("agent", "agent 2", "agent 3", "agent 4")
    assert env.render().endswith(f"Player {winner} has won.")


def test_a_race_that_nobody_can_win_is_truncated():
    env = race_v0.env(variants="slide", black="b1,b2,b3,b4,b5,b6")
    assert set(play(env).values()) == {(0, False, True)}


def test_only_the_mover_has_actions():
    env = race_v0.env(players=3)
    env.reset(seed=1)
    assert [env.observe(agent)["action_mask"].any() for agent in env.agents] == [True, False, False]


@pytest.mark.parametrize(
    ("action", "error"),
    [(RACE_ACTIONS.index("e1-f1"), ValueError), (163, ValueError), (None, TypeError)],
)
def test_a_bad_action_is_refused_and_changes_nothing(action, error):
    env = race_v0.env(render_mode="ansi")
    env.reset(seed=1)
    twin = copy.deepcopy(env)
    with pytest.raises(error, match="action"):
        env.step(action)
    assert env.render() == twin.render()


@pytest.mark.parametrize("players", [1, 7, -1])
def test_it_takes_two_to_six(players):
    with pytest.raises(ValueError, match="players is a whole number from 2 to 6"):
        race_v0.env(players=players)
