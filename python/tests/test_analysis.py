import json
import pickle
from pathlib import Path

import pytest
from support import read_back

import hedgerow
from hedgerow import Position

FIXTURES = Path(__file__).parents[2] / "crates/live/tests/fixtures"


def count_games(position, depth):
    if depth == 0:
        return 1
    turns = ((roll, turn) for roll in position.rolls for turn in position.turns(roll))
    return sum(count_games(position.after(*turn), depth - 1) for turn in turns)


def test_a_position_tells_of_itself():
    position = Position.opening(2)
    assert str(position) == "players=2 turn=1 a1=12 a2=21 a3=1 a4=2 a5=1 a6=2"
    assert (position.players, position.mover, position.winner) == (2, 1, None)
    assert (position.stacks["a2"], position.variants) == ([2, 1], [])
    assert position.black_fields == ["c5", "d1", "e3", "f4", "g2", "h6"]
    assert str(position.after(3, "a3-a4")) == "players=2 turn=2 a1=12 a2=21 a4=21 a5=1 a6=2"


def test_its_turns_are_the_commands(command):
    counted = command("hedgehogs", "perft", "--depth", "2", "--players", "3")
    assert count_games(Position.opening(3), 2) == int(counted)


@pytest.mark.parametrize("rules", [(), ("tube,slide",), (["placed"], ["c1", "e2"]), (None, [])])
def test_it_is_a_value(rules):
    position = Position.opening(4, *rules)
    for same in (eval(repr(position)), pickle.loads(pickle.dumps(position))):
        assert {position, same} == {position}
    assert position != Position.opening(4, "anarcho")


def test_a_placement_by_choice_has_no_roll():
    position = Position.opening(2, "placed")
    assert position.rolls == [None]
    assert position.after(None, "a3").stacks == {"a3": [1]}
    assert len(position.hint(None)) == len(position.turns(None)) == 6
    with pytest.raises(ValueError, match="has no roll"):
        position.turns(1)


def test_the_coach_ranks_every_turn_and_sees_a_win():
    position = Position("players=2 turn=1 a1=1222 a2=2 h3=1 i1=11")
    ranking = position.hint(3)
    assert sorted(rated.turn for rated in ranking) == sorted(position.turns(3))
    assert pickle.loads(pickle.dumps(ranking)) == ranking
    chances = [rated.chances[1] for rated in ranking]
    assert chances == sorted(chances, reverse=True)
    assert (ranking[0].after.winner, ranking[0].chances) == (1, {1: 1, 2: 0})
    assert sum(position.chances().values()) == pytest.approx(1)

    won = ranking[0].after
    assert (won.rolls, won.turns(1), won.hint(1), won.chances()) == ([], [], [], {1: 1, 2: 0})


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda start: Position("players=2 turn=1 a1=1"), ValueError, "has 1 hedgehog"),
        (lambda start: Position.opening(9), ValueError, "from 2 to 6, not 9"),
        (lambda start: start.turns(0), ValueError, "the roll is a whole number from 1 to 6"),
        (lambda start: start.hint(None), TypeError, "from 1 to 6, not None"),
        (lambda start: start.after(3, "sideways"), ValueError, "is not a step"),
        (lambda start: start.after(3, "pass"), ValueError, "is not legal"),
        (lambda start: start.after(3, "a4-a5"), ValueError, "is not legal"),
    ],
)
def test_bad_arguments_are_named(call, error, message):
    with pytest.raises(error, match=message):
        call(Position.opening(2))


def test_a_race_record_has_each_position(command):
    command("hedgehogs", "match", "greedy", "easy", "--games", "1", "--records", "games")
    (path,) = Path("games").iterdir()
    record = hedgerow.read_record(path)
    positions = [turn.before.after(turn.roll, turn.turn) for turn in record.turns]
    assert [record.start, *positions] == [*(turn.before for turn in record.turns), record.end]
    assert record.end.winner is not None

    tampered = json.loads(path.read_text())
    tampered["turns"][4] = "1: h1-i1"
    with pytest.raises(ValueError, match="turn 5"):
        read_back(json.dumps(tampered))


def test_the_records_of_earlier_releases_are_read():
    kinds = {type(hedgerow.read_record(path)) for path in FIXTURES.glob("*.json")}
    assert kinds == {hedgerow.RaceRecord, hedgerow.ChaseRecord, hedgerow.GardenRecord}
