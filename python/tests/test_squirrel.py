import numpy as np
import pytest
from support import SQUIRREL, begun, play_to_the_end, read_back, written

UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT, LEFT, UP_LEFT, STAY = range(9)


def on_board(text, **arguments):
    return begun(SQUIRREL, board=written("board.txt", text), **arguments)


def ends(env, actions):
    return [env.step(action)[1:4] for action in actions]


def test_a_tree_earns_the_rounds_that_are_left():
    env, _, _ = on_board("T---S-Y")
    assert ends(env, [RIGHT, RIGHT]) == [(1, False, False), (99, True, False)]


def test_being_eaten_terminates():
    env, _, _ = on_board("T-S-Y")
    assert ends(env, [STAY, STAY]) == [(1, False, False), (0, True, False)]
    assert env.render().endswith("round 2 of 100, eaten")


def test_the_last_round_truncates():
    env, _, _ = on_board("T--SF", rounds=2)
    assert ends(env, [RIGHT]) == [(1, False, False)]
    assert env.step(STAY)[1:] == (1, False, True, {"round": 2, "score": 2, "is_success": True})


@pytest.mark.parametrize(
    ("action", "cell"),
    list(enumerate([(0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0), (0, 0), (1, 1)])),
)
def test_the_actions_go_clockwise_from_up(action, cell):
    env, _, _ = on_board("-------T\n-S------\n--------")
    assert env.step(action)[0][(*cell, 0)] == 1


def test_the_agent_moves_the_first_squirrel_and_instinct_the_others():
    env, planes, _ = on_board("S--F\nT-S-\n---Y")
    cells = [np.argwhere(planes[..., plane]).tolist() for plane in range(5)]
    assert cells == [[[0, 0]], [[1, 2]], [[1, 0]], [[0, 3]], [[2, 3]]]
    env.step(UP_RIGHT)
    assert env.render().startswith("T--F\n---S\n---Y")


def test_seeded_boards_have_what_was_asked_for():
    env, first, _ = begun(SQUIRREL, rows=4, columns=5, terriers=3, fences=0, trees=2)
    assert first.shape == (4, 5, 5)
    assert first.sum(axis=(0, 1)).tolist() == [1, 0, 3, 0, 2]
    assert (env.reset()[0] != first).any()


@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"rows": 1, "columns": 1, "terriers": 0, "fences": 0, "trees": 0},
        {"rows": 9, "columns": 1, "terriers": 0},
        {"rows": 1, "columns": 9, "trees": 0},
        {"rows": 30, "columns": 30, "rounds": 7},
    ],
)
def test_an_episode_replays_from_its_record_to_the_same_score(arguments):
    env, _, info = begun(SQUIRREL, **arguments)
    for seed in range(10):
        total, _, _, info = play_to_the_end(env, info, seed)
        record = read_back(env.unwrapped.record())
        assert (record.score, record.rounds) == (total, info["round"])
        env.reset()


def test_a_record_may_end_while_other_squirrels_run(command):
    env, _, _ = on_board("TS------\n-------S")
    env.step(STAY)
    record = read_back(env.unwrapped.record())
    assert (record.title, record.rounds, record.eaten, record.left) == ("board", 1, 1, 1)
    assert "Round 1" in command("replay", "record.json")
