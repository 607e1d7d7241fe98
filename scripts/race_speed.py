"""Compare random play in Hedgerow's race with OpenSpiel's C++ dice race `maedn`, on one thread.

Needs `pip install open_spiel`. The argument is a release build of `hedgerow`.
"""

import argparse
import json
import statistics
import subprocess
import time
from pathlib import Path

import pyspiel

ROUNDS = 5
HEDGEROW_GAMES = 100_000
MAEDN_GAMES = 5_000


def hedgerow_turns_a_second(binary: Path, seed: int) -> float:
    """Time the whole command, its start included."""
    command = [str(binary.resolve()), "hedgehogs", "match", "random", "random"]
    options = [f"--games={HEDGEROW_GAMES}", f"--seed={seed}", "--threads=1", "--json"]
    start = time.perf_counter()
    printed = subprocess.check_output(command + options)
    return int(json.loads(printed)["turns"]) / (time.perf_counter() - start)


def maedn_turns_a_second(seed: int) -> float:
    """Time random games that run wholly in C++, with no Python between the moves."""
    game = pyspiel.load_game("maedn")
    bots = [pyspiel.make_uniform_random_bot(player, seed + player) for player in (0, 1)]
    turns, seconds = 0, 0.0
    for nth in range(MAEDN_GAMES):
        state = game.new_initial_state()
        start = time.perf_counter()
        pyspiel.evaluate_bots(state, bots, seed * MAEDN_GAMES + nth)
        seconds += time.perf_counter() - start
        # A turn is two actions: the roll, and the move or pass that follows it.
        turns += state.move_number() // 2
    return turns / seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    binary: Path = parser.parse_args().binary
    if not binary.is_file():
        parser.error(f"{binary} is not a file: run `cargo build --release` first")

    ratios = []
    print("Million turns a second:\nhedgerow  maedn  ratio")
    for seed in range(ROUNDS):
        ours = hedgerow_turns_a_second(binary, seed)
        theirs = maedn_turns_a_second(seed)
        ratios.append(ours / theirs)
        print(f"{ours / 1e6:8.1f} {theirs / 1e6:6.2f} {ours / theirs:6.1f}")
    print(f"Median ratio: {statistics.median(ratios):.1f}")


if __name__ == "__main__":
    main()
