"""CCS, after Rompis (2006): Holland's classifier system, with the bucket brigade."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.errors import InputError, SettingError, counted, unknown
from lcs.fixed import fixed
from lcs.interruption import interruption_held
from lcs.problems import Classification, Problem
from lcs.records import DamageError, Record, require, structure, unstructure
from lcs.rules import Rule, RuleSet
from lcs.rules.columns import BinRows
from lcs.rules.index import Keys
from lcs.rules.rule_set import NO_ANSWER
from lcs.systems.base import Rows
from lcs.systems.ccs.auction import Posting, award, collect_bids
from lcs.systems.ccs.classifier import Classifier, Internal, Message
from lcs.systems.ccs.discovery import Discovery
from lcs.systems.ccs.ledger import Cycle, Standing, Trial
from lcs.systems.ccs.population import Population
from lcs.systems.ccs.recorder import Recorder
from lcs.systems.ccs.saved import SavedRule, SavedState
from lcs.systems.ccs.settings import PRESETS, CCSSettings
from lcs.systems.michigan import MOST_RULES, Michigan, abridged, best_actions

# The last winners are checked for bankruptcy after each failure, and all rules this often.
BANKRUPTCY_PERIOD = 100


@fixed(keywords=[CCSSettings])
class CCS(Michigan[Classifier]):
    """The complex classifier system: single rules that earn, pay and breed in an economy.

    Detectors post the input to a message list. Matching rules bid a share of their strength to
    post their own messages, and the winners pay the rules whose messages they matched. When an
    action is posted, the effectors carry it out, and its rules share any reward.

    It follows the general chapter of the thesis of @rompis2006. These parts are
    ours: covering, bankruptcy, crowding and the penalty; that rules with the same message bid
    together; and, as in ZCS [@wilson1994], that the winners of a move pay those of the move
    before, and that a parent gives its child half of its strength.

    Lesson: [CCS at work](../learn/ccs.md).

    Args:
        problem: Any [`Problem`][lcs.Problem] of up to 2,000 columns.
        seed: The same seed gives the same run. Without one, a fresh one is drawn.
        rules: Rules to start with, as text or as `Rule`s, for a problem of bits. They are
            numbered from 1.
        preset: `"default"`, or `"plain"` for the bare bucket brigade: no noise, penalty, tax,
            birth or death. Settings given by keyword override it.
        **settings: Any of [`CCSSettings`][lcs.CCSSettings]; and `selection`, `deletion`,
            `mutation` or `covering` as [functions of your own](ccs.md#replace-a-part).

    Attributes:
        settings: The settings in use.

    Raises:
        SettingError: If a setting is unknown or out of range.
        InputError: If a rule does not fit the problem.

    Examples:
        >>> import lcs
        >>> system = lcs.CCS(lcs.Multiplexer(address_bits=2), seed=1).run(20_000)
        >>> system.accuracy
        1.0
        >>> system.predict([[0, 1, 0, 1, 0, 0], [1, 1, 0, 1, 0, 0]]).tolist()
        [1, 0]
    """

    purpose = "Rules bid, and earn strength."
    settings_type, presets = CCSSettings, PRESETS
    settings: CCSSettings

    def __init__(
        self,
        problem: Problem,
        *,
        seed: int | None = None,
        rules: str | Iterable[Rule] = (),
        preset: str = "default",
        **settings: Any,
    ) -> None:
        super().__init__(problem, seed)
        if preset not in PRESETS:
            raise unknown("preset", preset, PRESETS)
        self._use(CCSSettings(**self._parts.take(PRESETS[preset] | settings)).suited_to(problem))
        self._cycles = self._next_ga = 0
        self._population = Population(self._index, self._conditions, self.settings)
        self._discovery = Discovery(
            self._population, len(problem.actions), self._parts, self._generator
        )
        self._add_given(rules)
        for _ in range(self.settings.initial_rules):
            self._discovery.cover([self._generator.randrange(one.bins) for one in problem.columns])
        if len(self._index) > self.settings.size:
            raise SettingError(
                f"size must be at least {len(self._index):,} for these rules", "size"
            )
        self._schedule_ga()

    def _trial(self, recorder: Recorder | None) -> int:
        environment, population = self._environment, self._population
        sensed: Keys | None = environment.reset()
        population.recorder = recorder

        moves = 0
        fired: list[Classifier] = []
        while sensed is not None:
            action, fired = self._run_cycles(sensed, fired, recorder, learn=True)
            move = environment.step(action)
            if move.gain and fired:
                population.reward(fired, move.gain * self.settings.reward)
            if move.loss:
                population.charge("penalty", fired, move.loss * self.settings.penalty)
            sensed = None if move.truncated else move.sensed
            moves += 1
        if not environment.solved:
            population.delete_bankrupt(fired)

        if not (self.steps + 1) % BANKRUPTCY_PERIOD:
            population.delete_bankrupt(self._index)
        self._discovery.trim()
        if self._cycles >= self._next_ga and self.settings.ga:
            self._discovery.breed()
            self._schedule_ga()
        population.recorder = None
        return moves

    def _run_cycles(
        self, sensed: Keys, suppliers: list[Classifier], recorder: Recorder | None, *, learn: bool
    ) -> tuple[int, list[Classifier]]:
        """Run cycles until an action is posted. Return it, or -1, and the rules that fired last."""
        settings, index, population = self.settings, self._index, self._population
        noise = settings.noise if learn else 0.0
        message_list = [Posting(sensed, suppliers)]
        action = NO_ANSWER
        fired: list[Classifier] = []

        for cycle in range(settings.cycle_limit):
            # Every rule is compared with every message on the list.
            matched = 0
            for posting in message_list:
                matched |= index.matching(posting.keys)
            if not matched and learn and settings.covering:
                self._discovery.cover(self._key_map.row(message_list[0].keys))
                matched = index.matching(message_list[0].keys)
            if not matched:
                break

            # The matching rules bid. The winners pay their suppliers, and taxes fall due.
            bids = collect_bids(index, matched, noise, self._generator.random)
            won, lost, acting = award(bids, settings.message_limit)
            if recorder:
                recorder.auction(message_list, bids, won, settings.bid_rate)
            if learn:
                population.pay_bids(won, message_list, 1.0 if cycle else settings.discount)
                self._cycles += 1
                if not self._cycles % settings.tax_period:
                    population.tax(lost)
            if recorder:
                recorder.end_cycle()

            # An action goes to the effectors. Otherwise the winners' messages are the new list.
            if acting:
                action, fired = acting.message, acting.bidders  # type: ignore[assignment]
                break
            message_list = [Posting(self._message_keys(bid.message), bid.bidders) for bid in won]
            fired = [rule for bid in won for rule in bid.bidders]

        if recorder:
            recorder.actions.append(action)
        return action, fired

    @interruption_held()
    def step(self) -> Trial:
        """Run one trial, whatever the stop rule says.

        Returns:
            The trial's whole ledger.
        """
        recorder = self._recorder()
        self.advance(recorder)
        return recorder.trial(self.steps, self._environment.path, self._environment.solved)

    def explain(self, row: ArrayLike) -> tuple[Cycle, ...]:
        """Return the auctions by which `predict` answers one input. Nothing is paid or learnt.

        Args:
            row: One input, as a (width,) array.

        Raises:
            InputError: If it has another length, or a value that its column cannot hold.

        Examples:
            >>> import lcs
            >>> (cycle,) = lcs.CCS(lcs.Multiplexer(1), rules="0 1# : 1").explain([0, 1, 0])
            >>> cycle.winners, cycle.posted
            ((1,), ('1',))
        """
        recorder = self._recorder()
        (keys,) = self._key_map.keys(self.problem.columns.bin_rows([row]))  # type: ignore[arg-type]
        self._run_cycles(keys, [], recorder, learn=False)
        return tuple(recorder.cycles)

    @property
    def population(self) -> tuple[Standing, ...]:
        """Every living rule with its strength, in order of birth. A rule may have copies."""
        return tuple(
            Standing(rule.number, self._rule(rule), rule.strength)
            for rule in sorted(self._index, key=lambda rule: rule.number)
        )

    @property
    def status(self) -> str:
        history = self.history
        if not history["step"]:
            return ""
        if not isinstance(self.problem, Classification):
            return f"{history['moves'][-1]:.1f} moves a trial"
        return f"{history['solved'][-1]:.0%} right while learning"

    def table(self) -> Rows:
        strengths: dict[Any, list[float]] = {rule: [] for rule in self.rules}
        for member in self.population:
            strengths[member.rule].append(member.strength)
        rows = [
            (str(rule), f"{len(own):,}", f"{sum(own):z,.1f}") for rule, own in strengths.items()
        ]
        return abridged([("rule", "copies", "strength"), *rows])

    def _ranked(self) -> list[Classifier]:
        """Copies of a rule count together."""
        totals: dict[tuple[int, Message], float] = {}
        first: dict[tuple[int, Message], Classifier] = {}
        for rule in self._index:
            key = rule.condition, rule.message
            totals[key] = totals.get(key, 0.0) + rule.strength
            first.setdefault(key, rule)
        return [first[key] for key in sorted(totals, key=totals.__getitem__, reverse=True)]

    def _policy(self, rows: BinRows) -> NDArray[np.int64]:
        if not self._index.posting or Internal in map(type, self._index.posting):
            chains = (
                self._run_cycles(keys, [], None, learn=False) for keys in self._key_map.keys(rows)
            )
            return np.array([action for action, _ in chains], dtype=np.int64)
        # With no internal messages a chain is one auction, which can be held for all rows at once.
        bids = [rule.strength * rule.weight for rule in self._index]
        offers, bidders = self._tallies(rows, [bids, [1.0] * len(bids)])
        return best_actions(offers, bidders > 0)

    def _rule(self, member: Classifier) -> Any:
        rule = super()._rule(member)
        tagged = isinstance(member.message, Internal) and self.problem.actions
        return replace(rule, internal=True) if tagged else rule

    def _message_text(self, message: Message) -> str:
        if isinstance(message, Internal):
            return f"{message.bits:0{self.problem.width}b}"
        return super()._message_text(message)

    def _message_keys(self, message: Message) -> Keys:
        return next(self._key_map.keys(np.array([list(map(int, self._message_text(message)))])))

    def _schedule_ga(self) -> None:
        period, wait = self.settings.ga_period, 1
        if self.settings.ga_timing == "fixed":
            wait = period - self._cycles % period
        else:
            while self._generator.random() * period >= 1:
                wait += 1
        self._next_ga = self._cycles + wait

    def _recorder(self) -> Recorder:
        return Recorder(self._index, self._rule, self._input_text, self._message_text)

    def _add_given(self, given: str | Iterable[Rule]) -> None:
        problem = self.problem
        rules = RuleSet.parse(given, problem.width) if isinstance(given, str) else list(given)
        for rule in rules:
            if not problem.columns.groups or len(rule.condition) != problem.width:
                raise InputError(f"the rule {rule} does not fit the inputs of the {problem}")
            internal = rule.internal or not problem.actions
            if internal and len(rule.message) != problem.width:
                raise InputError(f"the message of {rule} must have {counted(problem.width, 'bit')}")
            if not internal and (
                len(rule.message) != self._action_bits or rule.answer >= len(problem.actions)
            ):
                last = self._message_text(len(problem.actions) - 1)
                raise InputError(
                    f"the message of {rule} must be an action from {self._message_text(0)} to "
                    f"{last}, or begin with @ to be internal"
                )
            condition = self._conditions.from_ternary(rule.condition)
            message = Internal(rule.answer) if internal else rule.answer
            self._population.add("covered", condition, message, self.settings.strength)

    def _own_state(self) -> Record:
        rules = [SavedRule.of(rule) if rule else None for rule in self._index.by_place()]
        births, scale = self._population.births, self._population.life_tax.scale
        return unstructure(SavedState(rules, births, self._cycles, self._next_ga, scale))

    def _restore_own(self, state: Record) -> None:
        saved = structure(state, SavedState, "state")
        self._restore_rules(saved.rules)
        require(0 < saved.left_by_life_tax <= 1, "state.left_by_life_tax", "must be a share")
        self._cycles, self._next_ga = saved.cycles, saved.next_ga
        self._population.births = saved.births
        self._population.life_tax.scale = saved.left_by_life_tax

    def _restore_rules(self, listed: list[SavedRule | None]) -> None:
        population = self._population
        require(len(listed) <= 2 * MOST_RULES, "state.rules", "are too many")
        population.life_tax.scale = 1.0
        for place, saved in enumerate(listed):
            if saved:
                message = saved.action if saved.internal is None else Internal(saved.internal)
                if not self._discovery.is_message(message):
                    raise DamageError(f"state.rules[{place}]", "has a message that does not fit")
                condition = self._conditions.checked(saved.condition)
                rule = population.classifier(saved.number, condition, message, saved.strength)
                self._index.add(rule, place)
        require(len(self._index) <= self.settings.size, "state.rules", "are more than size")
