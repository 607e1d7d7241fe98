"""Hedgehogs in a Hurry for PettingZoo, with an agent in every seat."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from _hedgerow.native import TurnBasedRace
from hedgerow._arguments import RENDER_MODES, Names, checked_render_mode, checked_seed
from hedgerow._race import RACE_ACTIONS

__all__ = ["env", "raw_env"]

_Observation = dict[str, NDArray[Any]]


class raw_env(AECEnv):  # type: ignore[misc]
    """The race without PettingZoo's check of the order of calls. It takes the arguments of `env`."""

    metadata = {"name": "race_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self,
        players: int = 2,
        *,
        variants: Names | None = None,
        black: Names | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self.render_mode = checked_render_mode(render_mode)
        self._race = TurnBasedRace(players, variants, black)
        self._seeds = np.random.default_rng()
        self.possible_agents = [f"player_{number}" for number in range(1, players + 1)]
        self.agents: list[str] = []
        self.action_spaces = {
            agent: spaces.Discrete(len(RACE_ACTIONS)) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._space() for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """It has no options, but PettingZoo's tests expect it to take any."""
        if seed is not None:
            self._seeds = np.random.default_rng(checked_seed(seed))
        self._race.restart(int(self._seeds.bit_generator.random_raw()))
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._skip_agent_selection = None
        self._look()

    def step(self, action: SupportsIndex | None) -> None:
        if not self.agents:
            raise ResetNeeded("no race is under way, so call reset()")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._race.play(action)
        self._look()
        self._accumulate_rewards()

    def observe(self, agent: str) -> _Observation:
        if agent not in self.possible_agents:
            raise ValueError(f"there is no agent {agent!r}; they are {self.possible_agents}")
        planes, mask = self._race.observe(self.possible_agents.index(agent))
        return {"action_mask": mask.view(np.int8), "observation": planes}

    def render(self) -> str | None:
        """The race as text, with `render_mode="ansi"`."""
        return self._race.render() if self.render_mode else None

    def record(self) -> str:
        """The finished turns, as the text of a record that the page and `hedgerow replay` open."""
        return self._race.record()

    def close(self) -> None:
        """It holds nothing but memory."""

    def _space(self) -> spaces.Dict:
        planes = spaces.Box(0, self._race.highest, self._race.shape, np.uint8)
        mask = spaces.Box(0, 1, (len(RACE_ACTIONS),), np.int8)
        return spaces.Dict({"action_mask": mask, "observation": planes})

    def _look(self) -> None:
        race, agents = self._race, self.agents
        self.agent_selection = agents[race.mover]
        self.terminations = dict.fromkeys(agents, race.winner is not None)
        self.truncations = dict.fromkeys(agents, race.is_given_up)
        self.infos = {agent: {"roll": race.roll} for agent in agents}
        self.rewards = dict.fromkeys(agents, 0.0 if race.winner is None else -1.0)
        if race.winner is not None:
            self.rewards[agents[race.winner]] = 1.0


def env(
    players: int = 2,
    *,
    variants: Names | None = None,
    black: Names | None = None,
    render_mode: str | None = None,
) -> AECEnv:
    """The race for 2 to 6 `players`. An action answers one decision, so a turn takes two."""
    race = raw_env(players, variants=variants, black=black, render_mode=render_mode)
    return OrderEnforcingWrapper(race)
