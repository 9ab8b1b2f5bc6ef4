"""The settings of XCS and UCS, and the defaults that follow the problem."""

from typing import Annotated, Any, Literal, Self

from lcs.problems import BooleanFunction, Dataset, Problem, World
from lcs.settings import UNSET, Settings, about
from lcs.systems.michigan import SUITED, Size, Target, WildcardRate

CROSSOVER_RATE = "The chance that parents are crossed."


class NicheSettings(Settings, kw_only=True):
    """What XCS and UCS have in common. The symbols are Butz and Wilson's."""

    BESIDE = ("seed", "deletion", "mutation", "covering")

    size: Size = UNSET
    wildcard_rate: WildcardRate = UNSET
    learning_rate: Annotated[
        float,
        about(
            "How far an estimate moves towards each new value.", 0.001, 1, unset=SUITED, symbol="β"
        ),
    ] = UNSET
    error_threshold: Annotated[
        float,
        about(
            "The error, as a share of the reward, that is accurate.",
            1e-9,
            1,
            unset=SUITED,
            symbol="ε₀",
        ),
    ] = UNSET
    falloff: Annotated[
        float, about("The accuracy just past that threshold.", 0.001, 1, symbol="α")
    ] = 0.1
    power: Annotated[int, about("How steeply accuracy falls beyond it.", 1, 20, symbol="ν")] = 5

    ga_period: Annotated[
        int,
        about(
            "The GA runs in a niche that has waited this many moves.",
            0,
            label="GA period",
            unset=SUITED,
            symbol="θ_GA",
        ),
    ] = UNSET
    selection: Annotated[
        Literal["tournament", "roulette"], about("How parents are chosen from the niche.")
    ] = "tournament"
    tournament_share: Annotated[
        float,
        about("The chance that each copy of a rule enters a tournament.", 0.01, 1, symbol="τ"),
    ] = 0.4
    crossover: Annotated[
        Literal["uniform", "two_point"], about("How parents' conditions are mixed.")
    ] = "uniform"
    crossover_rate: Annotated[float, about(CROSSOVER_RATE, 0, 1, symbol="χ")] = 0.8
    mutation_rate: Annotated[
        float, about("The chance that a child's symbol changes.", 0, 1, unset=SUITED, symbol="μ")
    ] = UNSET

    ga_subsumption: Annotated[
        bool, about("An accurate parent absorbs a child that it covers.", label="GA subsumption")
    ] = True
    set_subsumption: Annotated[
        bool, about("A niche's most general accurate rule absorbs those it covers.", unset=SUITED)
    ] = UNSET
    subsumption_experience: Annotated[
        int,
        about(
            "A rule absorbs others only after more updates than this.",
            0,
            unset=SUITED,
            symbol="θ_sub",
        ),
    ] = UNSET
    deletion_experience: Annotated[
        int,
        about("Past this many updates, low fitness hastens a rule's deletion.", 0, symbol="θ_del"),
    ] = 20
    deletion_share: Annotated[
        float, about("Low fitness is less than this share of the mean.", 0, 1, symbol="δ")
    ] = 0.1
    target: Target = None

    def suited_to(self, problem: Problem) -> Self:
        """Return these settings with a value for each that was left to suit the problem."""
        return self._filled(self._suited_values(problem))

    def _suited_values(self, problem: Problem) -> dict[str, Any]:
        return _defaults(problem)


class XCSSettings(NicheSettings, kw_only=True):
    """The settings that `XCS` takes by keyword. A system's `settings` holds the values in use.

    {{ settings lcs.XCSSettings }}

    Lesson: [From strength to accuracy](../learn/accuracy.md).

    Raises:
        SettingError: If a value is out of range.

    Examples:
        >>> import lcs
        >>> [lcs.XCS(lcs.Multiplexer(bits)).settings.size for bits in (2, 3, 4, 5)]
        [400, 800, 2000, 5000]
    """

    crossover_rate: Annotated[float, about(CROSSOVER_RATE, 0, 1, symbol="χ", unset=SUITED)] = UNSET
    action_mutation_rate: Annotated[
        float,
        about(
            "The chance that a child's action changes.",
            0,
            1,
            unset=f"μ if that is changed, or {SUITED}",
        ),
    ] = UNSET
    exploration: Annotated[
        float, about("The chance that a move is chosen at random.", 0, 1, unset=SUITED)
    ] = UNSET
    reward: Annotated[float, about("The payoff for success.", 1e-6, 1e12)] = 1_000.0
    discount: Annotated[
        float, about("What a payoff is worth one move earlier.", 0, 1, symbol="γ")
    ] = 0.71

    def _suited_values(self, problem: Problem) -> dict[str, Any]:
        values = _defaults(problem) | {"crossover_rate": NicheSettings.crossover_rate}
        values["action_mutation_rate"] = values["mutation_rate"]
        if isinstance(problem, BooleanFunction):
            # A rule's twin with the other action is just as accurate, so one find serves for both.
            values |= {"action_mutation_rate": 0.38, "crossover_rate": 1.0}
            values |= {"error_threshold": 0.005, "subsumption_experience": 60}
            values["mutation_rate"] = 0.2 / max(2, problem.width)
            if problem.width > 37:
                # Early rules are barely better than chance. To show it, they must match often, be
                # judged over many trials, and not be pushed out by children in the meantime.
                values |= {"learning_rate": 0.03, "ga_period": 300}
                values["wildcard_rate"] = 1 - 7.7 / problem.width
        if self.mutation_rate not in (UNSET, values["mutation_rate"]):
            values["action_mutation_rate"] = self.mutation_rate
        return values


class UCSSettings(NicheSettings, kw_only=True):
    """The settings that `UCS` takes by keyword. A rule's error is its share of wrong answers.

    {{ settings lcs.UCSSettings }}

    Lesson: [From strength to accuracy](../learn/accuracy.md#when-the-answer-is-shown-ucs).

    Raises:
        SettingError: If a value is out of range.

    Examples:
        >>> import lcs
        >>> lcs.UCS(lcs.Multiplexer(2)).settings.power
        10
    """

    power: Annotated[int, about("How steeply fitness falls with accuracy.", 1, 20, symbol="ν")] = 10


def _defaults(problem: Problem) -> dict[str, Any]:
    width = problem.width
    if problem.most_moves > 1:
        # Payoffs far from the goal lie close together, so rules must be judged finely and slowly.
        rules = {"size": 3_000, "wildcard_rate": 0.15, "mutation_rate": 0.01, "ga_period": 200}
        judging = {"error_threshold": 0.002, "set_subsumption": False, "subsumption_experience": 50}
        if not isinstance(problem, World):
            # A wildcard among few columns spans very different payoffs, and is seldom mutated away.
            rules |= {"wildcard_rate": min(0.15, max(0, width - 4) / 80), "ga_period": 100}
            rules["mutation_rate"] = min(0.2, 0.4 / width)
        return rules | judging | {"exploration": 0.9, "learning_rate": 0.2}
    if isinstance(problem, Dataset):
        rules = {"size": 1_000, "wildcard_rate": max(0.4, 1 - 4 / width), "ga_period": 25}
        judging = {"error_threshold": 0.01, "set_subsumption": False, "subsumption_experience": 50}
        rules["mutation_rate"] = min(0.1, 0.4 / width)
        return rules | judging | {"exploration": 1, "learning_rate": 0.2}
    sizes = {6: 400, 11: 800, 20: 2_000, 37: 5_000}
    return {
        "size": next((size for bits, size in sizes.items() if width <= bits), 20_000),
        "wildcard_rate": max(0.2, 1 - min(10, 3 + width / 3) / width),
        # A column of many bins takes several mutations to narrow.
        "mutation_rate": min(0.1 if problem.columns.groups else 1, 0.4 / width),
        "learning_rate": 0.3,
        "ga_period": 25,
        # Strict, or a lucky streak would let an over-general rule absorb a right one.
        "error_threshold": 0.001,
        "set_subsumption": True,
        "subsumption_experience": 30,
        "exploration": 1,
    }
