import numpy as np
import pytest
from support import RACE, begun, play_to_the_end, read_back

from hedgerow import RACE_ACTIONS, Position

VARIANTS = "placed rolled-start backwards ur trampoline shallow concrete slide black-hole tube"
VARIANTS += " anarcho forward-first two-win three-hedgehogs doping lazy"


def legal(env):
    return {RACE_ACTIONS[number] for number in np.flatnonzero(env.unwrapped.action_masks())}


def test_the_actions_keep_their_numbers():
    assert len(set(RACE_ACTIONS)) == 163
    numbers = [0, 1, 2, 55, 108, 109, 156, 157, 162]
    names = ["pass", "a1-a6", "a2-a1", "a1-a2", "i6-i1", "a1-b1", "h6-i6", "a1", "a6"]
    assert [RACE_ACTIONS[number] for number in numbers] == names


def test_the_masks_allow_just_the_legal_turns():
    env, _, info = begun(RACE, seat=1)
    turns = Position.opening(2).turns(info["roll"])
    assert legal(env) == {"pass", "a2-a1", "a2-a3", "a3-a2", "a3-a4", "a5-a4", "a5-a6"}
    assert (info["action_mask"] == env.unwrapped.action_masks()).all()
    env.step(RACE_ACTIONS.index("a3-a4"))
    ends = {turn.removeprefix("a3-a4").strip() for turn in turns if turn.startswith("a3-a4")}
    assert legal(env) == {end or "pass" for end in ends}


@pytest.mark.parametrize("seat", [1, 2, 3])
def test_the_planes_show_the_position_from_the_agents_seat(seat):
    env, planes, info = begun(RACE, seat=seat, opponents="random,greedy")
    for _ in range(30):
        planes, _, _, _, info = env.step(np.flatnonzero(info["action_mask"])[-1])
    position = read_back(env.unwrapped.record()).end
    expected = np.zeros((6, 9, 12), np.uint8)
    for (column, track), owners in position.stacks.items():
        for depth, owner in enumerate(reversed(owners)):
            expected[
                int(track) - 1, "abcdefghi".index(column), (owner - seat) % 3 * 4 + min(depth, 3)
            ] += 1
    assert (planes[..., 6:] == expected).all()
    black = {f"{'abcdefghi'[column]}{track + 1}" for track, column in np.argwhere(planes[..., 0])}
    assert black == set(position.black_fields)
    assert (
        planes[..., 1]
        == planes[..., 0]
        * expected.any(axis=2)
        * (np.arange(9) > expected.any(axis=(0, 2)).argmax())
    ).all()
    assert planes[..., 2].sum() == planes[info["roll"] - 1, :, 2].sum() == 9
    assert planes[..., 3:6].sum(axis=(0, 1)).tolist() == [54, 0, 0]


@pytest.mark.parametrize(("seed", "variant"), list(enumerate(VARIANTS.split())))
def test_a_race_under_each_variant_ends_as_its_record_does(seed, variant, command):
    opponents = ["random", "greedy", "easy", "random", "random"][: 1 + seed % 5]
    env, _, info = begun(RACE, seed, opponents=opponents, variants=variant, on_illegal="raise")
    total, terminated, truncated, info = play_to_the_end(env, info)
    record = read_back(env.unwrapped.record())
    assert (terminated, truncated, info["is_forfeited"]) == (True, False, False)
    assert record.names[info["seat"] - 1] == "agent"
    assert record.end.variants == [variant]
    assert info["is_success"] == (record.end.winner == info["seat"]) == (total == 1)
    assert abs(total) == 1
    assert legal(env) == {"pass"}
    assert "Turn 1:" in command("replay", "record.json")


def test_an_illegal_action_forfeits_or_raises():
    env, _, _ = begun(RACE)
    _, reward, terminated, truncated, info = env.step(RACE_ACTIONS.index("e1-f1"))
    assert (reward, terminated, truncated, info["is_forfeited"]) == (-1, True, False, True)
    assert (legal(env), info["roll"]) == ({"pass"}, 0)
    assert "agent, forfeited" in read_back(env.unwrapped.record()).names

    env, _, _ = begun(RACE, on_illegal="raise")
    with pytest.raises(ValueError, match=r"action 133 \(e1-f1\) is not legal: .*e1"):
        env.step(RACE_ACTIONS.index("e1-f1"))
    assert env.step(0)[1:4] == (0, False, False)


def test_the_seat_is_drawn_unless_it_is_given():
    def seats(**arguments):
        env, _, _ = begun(RACE, opponents=["random"] * 2, **arguments)
        return {env.reset()[1]["seat"] for _ in range(40)}

    assert (seats(), seats(seat=2)) == ({1, 2, 3}, {2})


def test_a_race_that_nobody_can_win_is_truncated():
    # With a black field on every track of column b, each hedgehog slides back for ever.
    black = [f"b{track}" for track in range(1, 7)]
    env, _, info = begun(RACE, opponents="random", variants="slide", black=black)
    assert play_to_the_end(env, info)[:3] == (0, False, True)
    assert len(read_back(env.unwrapped.record()).turns) == 5000
