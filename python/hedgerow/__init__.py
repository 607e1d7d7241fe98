"""Three garden games, as environments for reinforcement learning and for analysis.

Importing this package registers `hedgerow/Garden-v0`, `hedgerow/Race-v0` and
`hedgerow/Squirrel-v0` with Gymnasium.
"""

import gymnasium

from _hedgerow.native import VERSION as __version__
from _hedgerow.native import Position, RatedTurn
from hedgerow import race_v0
from hedgerow._garden import GardenEnv, GardenVectorEnv
from hedgerow._race import RACE_ACTIONS, RaceEnv, RaceVectorEnv
from hedgerow._records import ChaseRecord, GardenRecord, PlayedTurn, RaceRecord, read_record
from hedgerow._squirrel import SquirrelEnv, SquirrelVectorEnv

__all__ = [
    "RACE_ACTIONS",
    "ChaseRecord",
    "GardenEnv",
    "GardenRecord",
    "GardenVectorEnv",
    "PlayedTurn",
    "Position",
    "RaceEnv",
    "RaceRecord",
    "RaceVectorEnv",
    "RatedTurn",
    "SquirrelEnv",
    "SquirrelVectorEnv",
    "__version__",
    "race_v0",
    "read_record",
]

gymnasium.register(
    "hedgerow/Garden-v0",
    entry_point="hedgerow:GardenEnv",
    vector_entry_point="hedgerow:GardenVectorEnv",
    max_episode_steps=1000,  # 125 s. The autopilot needs 77 s for the longest built-in world.
)
gymnasium.register(
    "hedgerow/Race-v0", entry_point="hedgerow:RaceEnv", vector_entry_point="hedgerow:RaceVectorEnv"
)
gymnasium.register(
    "hedgerow/Squirrel-v0",
    entry_point="hedgerow:SquirrelEnv",
    vector_entry_point="hedgerow:SquirrelVectorEnv",
)
