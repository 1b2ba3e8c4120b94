"""Any game as a PettingZoo AEC environment."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo.utils.env import AECEnv, AECIterable

from oddtrick.arena.par import Counts, above_par
from oddtrick.bots.advice import Bot
from oddtrick.rl.actions import Actions
from oddtrick.rl.encoder import Encoder, Vector
from oddtrick.rl.opponents import after_move_of, bots_for_episode, seated
from oddtrick.rl.text import as_text
from oddtrick.rules.cards import Move
from oddtrick.rules.chance import SEED_BITS, Chance, parse_seed
from oddtrick.rules.errors import IllegalMove, OddtrickError, one_of
from oddtrick.rules.game import Game
from oddtrick.rules.options import number
from oddtrick.rules.registry import GAMES, rules_for
from oddtrick.rules.seats import Seat
from oddtrick.rules.starting import dealt_by
from oddtrick.rules.view import SeatView, view_to_move

Observation: TypeAlias = dict[str, NDArray[Any]]
Policy: TypeAlias = Callable[[Observation], Any]

VERSION = 0  # raise it when an action, a feature or a reward changes its meaning
RENDER_MODES = ("ansi", "human")
MAX_DEALS = number("max_deals", 1000, 1, 1_000_000)  # players who always pass would never finish


class Environment(AECEnv[Seat, Observation, Any]):
    """Every reward comes at the end, when all the agents finish together."""

    def __init__(
        self,
        game: str,
        *,
        opponents: object = None,
        episode: str | None = None,
        max_deals: object = MAX_DEALS.default,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        if "seed" in options:
            raise OddtrickError("An environment takes its seed in reset(seed=...).")
        self._rules = rules_for(game, options)
        self._counts = _counted(game, episode)
        self._max_deals = MAX_DEALS.parse(max_deals)
        self._opponents = seated(opponents, self._rules)
        self._actions, self._encoder = Actions(self._rules.CALLS), Encoder(self._rules)
        self._chance = Chance(None, "episodes")
        self._game: Game | None = None

        if render_mode is not None:
            one_of("render_mode", render_mode, RENDER_MODES)
        self.render_mode = render_mode
        self.metadata = {
            "name": f"oddtrick_{game}_v{VERSION}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [seat for seat in self._rules.seats if seat not in self._opponents]
        # Each agent has spaces of its own, since a space holds the seed of its samples.
        size, low, high = len(self._actions.moves), self._encoder.low, self._encoder.high
        self.action_spaces = {seat: spaces.Discrete(size) for seat in self.possible_agents}
        self.observation_spaces: dict[Seat, spaces.Space[Any]] = {
            seat: spaces.Dict(
                observation=spaces.Box(low, high, dtype=np.float32),
                action_mask=spaces.Box(0, 1, (size,), np.int8),
            )
            for seat in self.possible_agents
        }

    # PettingZoo's interface

    def action_space(self, agent: Seat) -> spaces.Space[Any]:
        return self.action_spaces[self._known(agent)]

    def observation_space(self, agent: Seat) -> spaces.Space[Any]:
        return self.observation_spaces[self._known(agent)]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Without a seed, the episode is the next of those that the last seed began."""
        if seed is not None:
            self._chance = Chance(parse_seed(seed), "episodes")
        rules, chance = self._rules, self._chance
        # Drawn, not taken in turn, or a seed for each episode would always give the same dealer.
        dealer = chance.choice(rules.seats)
        deals = 0 if self._counts == "wins" else chance.below(GAMES[rules.NAME].arena.cycle)
        start = dealt_by(rules, dealer, chance.below(2**SEED_BITS), deals)
        bots = bots_for_episode(self._opponents, chance.below(2**SEED_BITS))
        game = self._until_an_agents_turn(start, bots)

        self._bots = bots
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._move_to(game)

    def step(self, action: Any) -> None:
        """If it raises, nothing has changed."""
        game = self.game
        if game.turn:
            move = self._actions.move_of(action)
            try:
                game = game.play(move)
            except IllegalMove as error:
                legal = ", ".join(map(str, self.legal_actions()))
                raise IllegalMove(
                    f"Action {action} is {move}. {error} The legal actions are {legal}."
                ) from None
            self._move_to(self._until_an_agents_turn(game, self._bots))
        elif not self.agents:
            raise OddtrickError("The episode is over. Call reset() to start another.")
        elif action is not None:
            raise IllegalMove(f"{self.agent_selection} has finished, so its only action is None.")
        else:
            self._was_dead_step(None)

    def observe(self, agent: Seat) -> Observation:
        return self.encode(self.game.view(self._known(agent)))

    def last(self, observe: bool = True) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        if self._game is None or not self.agents:
            raise _no_episode()
        return super().last(observe)

    def agent_iter(self, max_iter: int = 2**63) -> AECIterable[Seat, Observation, Any]:
        if self._game is None:
            raise _no_episode()
        return super().agent_iter(max_iter)

    def render(self) -> str | None:
        """What the selected agent sees."""
        if self.render_mode is None:
            logger.warn('Nothing is rendered without a render_mode, "ansi" or "human".')
            return None
        text = as_text(self.game.view(self.agent_selection), self._actions)
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this beside `render`."""

    # Between the environment and the rest of Oddtrick

    @property
    def game(self) -> Game:
        """The match as it stands. It holds every card."""
        if self._game is None:
            raise _no_episode()
        return self._game

    def move_of(self, action: Any) -> Move:
        return self._actions.move_of(action)

    def action_of(self, move: Move) -> int:
        return self._actions.action_of(move)

    def legal_actions(self) -> list[int]:
        """The selected agent's, without the cost of an observation."""
        return self._actions.numbers(self.game.legal_moves)

    def encode(self, view: SeatView) -> Observation:
        """The observation for any view of this game, from inside the environment or not."""
        return {
            "observation": self._encoder.encode(view),
            "action_mask": self._actions.mask(view.legal_moves),
        }

    def features(self, observation: Vector) -> dict[str, Vector]:
        """The named parts of an observation's array, or of a stack of them. None is a copy."""
        return self._encoder.features(observation)

    def as_bot(self, policy: Policy) -> "PolicyBot":
        """A function from an observation to an action, as a bot for the arena or an opponent."""
        return PolicyBot(self, policy)

    def _known(self, agent: Seat) -> Seat:
        return one_of("agent", agent, self.possible_agents)

    def _until_an_agents_turn(self, game: Game, bots: dict[Seat, Bot]) -> Game:
        """Or else until the episode's end, when it is nobody's turn."""
        while True:
            if (seat := game.turn) is None:
                if self._is_finished(game) or _deals_played(game) == self._max_deals:
                    return game
                game = game.next_deal()
            elif seat in bots:
                game = after_move_of(bots[seat], seat, game)
            else:
                return game

    def _is_finished(self, game: Game) -> bool:
        return self._counts != "wins" or bool(game.winners)

    def _move_to(self, game: Game) -> None:
        self._game = game
        self.agent_selection = game.turn or self.agents[0]
        if game.deal_over:
            gains = above_par(game, self._rules.scoring_sides, self._counts)
            by_seat = {seat: float(gain) for side, gain in gains.items() for seat in side}
            self.rewards = {agent: by_seat[agent] for agent in self.agents}
            self._accumulate_rewards()
            ended = self.terminations if self._is_finished(game) else self.truncations
            ended.update(dict.fromkeys(self.agents, True))
        if self.render_mode == "human":
            self.render()


class PolicyMove(NamedTuple):
    move: Move


class PolicyBot(NamedTuple):
    environment: Environment
    policy: Policy

    def advise(self, view: SeatView) -> PolicyMove:
        observation = self.environment.encode(view_to_move(view))
        return PolicyMove(self.environment.move_of(self.policy(observation)))


def _counted(game: str, episode: object) -> Counts:
    """What the rewards count. As in the arena, wins are counted over a whole match."""
    counts = GAMES[game].arena.counts
    if episode is None:
        return counts
    if one_of("episode", episode, ("deal", "match")) == "match":
        return "wins"
    if counts == "wins":
        raise OddtrickError(f"One deal of {game} scores nothing, so its episode must be a match.")
    return counts


def _deals_played(game: Game) -> int:
    return game.view(game.dealer).standing.deals


def _no_episode() -> OddtrickError:
    return OddtrickError("No episode is under way. Call reset() to start one.")
