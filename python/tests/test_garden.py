import json

import gymnasium
import numpy as np
import pytest
from support import GARDEN, begun, play_to_the_end, read_back, written

WAIT, UP, DOWN, LEFT, RIGHT = range(5)

# The planes of each letter that `render` draws.
PLANES = {
    ".": [0, 0, 0, 0, 0, 0, 0],
    ":": [0, 0, 1, 0, 0, 0, 0],
    "T": [1, 1, 0, 0, 0, 0, 0],
    "O": [1, 0, 0, 0, 0, 0, 0],
    "n": [0, 0, 0, 1, 0, 0, 0],
    "N": [0, 0, 0, 2, 0, 0, 0],
    "F": [0, 0, 1, 0, 1, 0, 0],
    "D": [1, 1, 0, 0, 2, 0, 0],
    ">": [0, 1, 0, 0, 2, 0, 0],
    "<": [0, 1, 0, 0, 3, 0, 0],
    "H": [0, 0, 0, 0, 4, 0, 0],
    "+": [0, 0, 0, 0, 0, 1, 0],
    "I": [0, 0, 0, 0, 0, 2, 0],
    "i": [0, 0, 1, 0, 0, 2, 0],
    "-": [0, 0, 0, 0, 0, 0, 1],
}


def in_world(text, **arguments):
    return begun(GARDEN, world=written("test.properties", text), **arguments)


def along_the_way(observation):
    return 1 + observation["way"][:4].argmax()


def test_progress_and_a_win_are_rewarded_and_a_round_trip_is_not():
    env, _, _ = in_world("level1 = FPD\nlevel2 = <GH")
    actions = [RIGHT, LEFT, RIGHT, RIGHT, RIGHT, LEFT, LEFT, RIGHT, RIGHT, RIGHT]
    steps = [env.step(action) for action in actions]
    assert [step[1] for step in steps] == pytest.approx(
        [0, 0.1, 0.01, 0.1, 0.01, -0.01, 0.01, -0.01, 0.01, 1.01]
    )
    assert [step[2] for step in steps] == [False] * 9 + [True]
    assert not any(step[3] for step in steps)
    assert steps[-1][4] == {
        "energy": 90,
        "fatigue": 1,
        "bombs": 0,
        "level": 2,
        "carrots": 0,
        "ms": 1125,
        "distance": 0,
        "garden": -1,
        "is_success": True,
    }


def test_a_loss_terminates_and_the_time_limit_truncates():
    env, _, _ = in_world("level1 = PnGH\ngardenerEnergy = 5")
    steps = [env.step(action) for action in [RIGHT] + [WAIT] * 39]
    assert steps[-1][1:4] == (-1, True, False)

    env, _, _ = in_world("level1 = PGH")
    steps = [env.step(WAIT) for _ in range(1000)]
    assert [step[2:4] for step in steps[-2:]] == [(False, False), (False, True)]
    assert steps[-1][4]["ms"] == 125_000


def test_the_status_bar_and_the_way():
    env, seen, info = in_world("level1 = P-IxGGGxGGFxGFD\nlevel2 = <H")
    assert (info["distance"], seen["way"].tolist()) == (4, pytest.approx([0, 1, 0, 1, 4 / 14]))
    env.step(RIGHT)
    seen, *_ = env.step(RIGHT)
    assert seen["status"].tolist() == pytest.approx([0.97, 0.5, 0.5, 0.5, 2 / 6, 250 / 60_250])
    assert seen["way"].tolist() == pytest.approx([0, 1, 0, 0, 2 / 12])


def test_with_no_goal_in_reach_there_is_no_way():
    with pytest.warns(UserWarning, match="test.properties.*hedgehog"):
        _, seen, _ = in_world("level1 = PGTH")
    assert not seen["way"].any()


def test_the_way_wins_every_built_in_world_without_its_nests(command):
    names = command("garden", "nowhere", status=1).split("built in:")[1]
    names = names.replace(" and ", ",").split(",")
    assert len(names) == 11
    for name in names:
        levels = json.loads(command("garden", "check", name.strip(), "--json"))["levels"]
        maps = ["x".join(rows).replace("n", "G").replace("N", "G") for rows in levels]
        text = "".join(f"level{nth} = {letters}\n" for nth, letters in enumerate(maps, 1))
        env, seen, info = in_world(text + "gardenerEnergy = 10000")
        for _ in range(1000):
            seen, _, terminated, _, info = env.step(along_the_way(seen))
            if terminated:
                break
        assert info["is_success"], name


@pytest.mark.parametrize("difficulty", range(1, 6))
def test_the_way_never_goes_round_in_circles_in_a_generated_garden(difficulty):
    envs = gymnasium.make_vec(GARDEN, 50, difficulty=difficulty, gardens=range(50))
    seen, wins = envs.reset(seed=1)[0], 0
    for _ in range(1100):
        seen, _, _, truncated, info = envs.step(1 + seen["way"][:, :4].argmax(axis=1))
        wins += info["is_success"].sum()
        assert not truncated.any()
    assert wins > 0


@pytest.mark.parametrize("arguments", [{"difficulty": 5}, {"world": "there-and-back"}])
def test_the_window_shows_what_is_drawn(arguments):
    env, seen, _ = begun(GARDEN, **arguments)
    random, shown = np.random.default_rng(1), set()
    for _ in range(6000):
        action = along_the_way(seen) if random.random() < 0.4 else random.integers(5)
        seen, _, terminated, truncated, _ = env.step(action)
        letters = np.array([list(row) for row in env.render().split("\n")[:-1]])
        (row, column), around = (
            np.argwhere(letters == "@")[0],
            np.pad(letters, 3, constant_values="T"),
        )
        window = zip(
            around[row : row + 7, column : column + 7].flat,
            seen["window"].reshape(49, 8).tolist(),
            strict=True,
        )
        for letter, planes in window:
            shown.add(letter)
            if letter in "wW":
                assert planes[7] & (1 + "wW".index(letter))
            elif letter != "@":
                assert planes == [*PLANES[letter], 0]
        if terminated or truncated:
            seen, _ = env.reset()
    assert shown >= set(".:TOnNFD><+IwW")


def test_training_and_testing_share_no_garden():
    def drawn(**arguments):
        return set(gymnasium.make_vec(GARDEN, 40, **arguments).reset(seed=1)[1]["garden"])

    assert drawn() == drawn(gardens="train") <= set(range(1000))
    assert drawn(gardens="test") <= set(range(1_000_000_000, 1_000_001_000))
    assert drawn(gardens=range(7, 9)) == {7, 8}


def test_a_seed_gives_the_garden_that_the_command_generates(command):
    text = command("garden", "generate", "--difficulty", "2", "--seed", "7")
    generated, _, _ = begun(GARDEN, difficulty=2, gardens=range(7, 8))
    assert generated.render() == in_world(text)[0].render()


@pytest.mark.parametrize("seed", range(4))
def test_an_episode_replays_from_its_record(seed, command):
    env, _, info = begun(GARDEN, seed, difficulty=3)
    _, terminated, _, info = play_to_the_end(env, info)
    record = read_back(env.unwrapped.record())
    assert (record.ms, record.status) == (info["ms"], "lost" if terminated else "playing")
    assert "leaves its nest" in command("replay", "record.json")


def test_a_bad_file_is_pointed_at():
    with pytest.raises(ValueError, match=r"test\.properties:1:12"):
        in_world("level1 = PGQH")
