"""The settings of CCS, its presets, and the defaults that follow the problem."""

from typing import Annotated, Any, Literal

from lcs.errors import SettingError
from lcs.problems import Dataset, Problem, World
from lcs.settings import UNSET, Settings, about
from lcs.systems.michigan import MOST_RULES, SUITED, Size, Target, WildcardRate

PRESETS: dict[str, dict[str, Any]] = {
    "default": {},
    # The bare bucket brigade of the thesis's worked example: given rules, and bids.
    "plain": {
        "initial_rules": 0,
        "strength": 200.0,
        "reward": 50.0,
        "bid_rate": 0.1,
        "specificity_weight": 0.0,
        "noise": 0.0,
        "penalty": 0.0,
        "discount": 1.0,
        "bid_tax": 0.0,
        "life_tax": 0.0,
        "covering": False,
        "bankruptcy": 0.0,
        "ga": False,
    },
}


class CCSSettings(Settings, kw_only=True):
    """The settings that `CCS` takes by keyword. A system's `settings` holds the values in use.

    {{ settings lcs.CCSSettings }}

    Lesson: [CCS at work](../learn/ccs.md).

    Raises:
        SettingError: If a value is out of range.

    Examples:
        >>> import lcs
        >>> [lcs.CCS(lcs.Multiplexer(bits)).settings.size for bits in (2, 3)]
        [400, 800]
    """

    BESIDE = ("seed", "preset", "rules", "selection", "deletion", "mutation")

    size: Size = UNSET
    initial_rules: Annotated[
        int, about("Random rules to start with.", 0, MOST_RULES, unset=SUITED)
    ] = UNSET
    strength: Annotated[
        float, about("The strength of a given, random or covering rule.", 0.001, 1_000_000)
    ] = 20.0
    wildcard_rate: WildcardRate = UNSET
    internal_rate: Annotated[
        float, about("The chance that a new rule posts an internal message, not an action.", 0, 1)
    ] = 0.0

    message_limit: Annotated[int, about("Messages that the list can hold.", 1, 1_000)] = 8
    cycle_limit: Annotated[int, about("Cycles after which a chain is cut off.", 1, 1_000)] = 10
    bid_rate: Annotated[
        float, about("The share of its strength that a rule bids.", 0, 1, unset=SUITED)
    ] = UNSET
    specificity_weight: Annotated[
        float,
        about("At 0 a bid counts in full; at 1, by its rule's specificity.", 0, 1, unset=SUITED),
    ] = UNSET
    noise: Annotated[
        float,
        about("An offer counts as up to this share more or less, at random.", 0, 1, unset=SUITED),
    ] = UNSET
    reward: Annotated[
        float, about("What the last winners share when they succeed.", 0, 1_000_000)
    ] = 100.0
    penalty: Annotated[
        float, about("The share of its strength that a wrong answer costs.", 0, 1, unset=SUITED)
    ] = UNSET
    discount: Annotated[
        float, about("The share of a bid that reaches the winners of the move before.", 0, 1)
    ] = 0.3

    bid_tax: Annotated[
        float, about("The share of its strength that a losing bidder pays.", 0, 1, unset=SUITED)
    ] = UNSET
    life_tax: Annotated[float, about("The share of its strength that each rule pays.", 0, 0.5)] = (
        0.0
    )
    tax_period: Annotated[int, about("Taxes are taken every this many cycles.", 1, 1_000_000)] = 1

    covering: Annotated[bool, about("Make a rule when none matches.")] = True
    bankruptcy: Annotated[
        float, about("A rule that is weaker than this is deleted.", 0, 1_000_000)
    ] = 0.1
    ga: Annotated[bool, about("Breed new rules from strong ones.", label="GA")] = True
    ga_period: Annotated[
        int,
        about("Cycles between runs of the GA.", 1, 1_000_000, label="GA period", unset=SUITED),
    ] = UNSET
    ga_timing: Annotated[
        Literal["fixed", "random"],
        about("Keep the period exactly, or only on average.", label="GA timing"),
    ] = "fixed"
    replacement: Annotated[
        Literal["generation_gap", "steady_state"],
        about("Each run of the GA breeds a share of the cap, or just two rules."),
    ] = "generation_gap"
    gap: Annotated[float, about("The share of the cap in a generation gap.", 0, 1)] = 0.04
    crossover_rate: Annotated[float, about("The chance that two parents are crossed.", 0, 1)] = 0.5
    mutation_rate: Annotated[
        float, about("The chance that a child's symbol changes.", 0, 1, unset=SUITED)
    ] = UNSET
    elite: Annotated[int, about("How many of the strongest rules no child may replace.", 0)] = 1
    crowding: Annotated[
        int, about("A child replaces the most like it of this many weak rules; 1 is off.", 1, 100)
    ] = 3
    target: Target = None

    def suited_to(self, problem: Problem) -> "CCSSettings":
        """Return these settings with a value for each that was left to suit the problem.

        Args:
            problem: The problem to be learnt.
        """
        settings = self._filled(_defaults(problem, self.size))
        if settings.initial_rules > settings.size:
            raise SettingError(
                f"initial_rules must be at most size, {settings.size:,}", "initial_rules"
            )
        if self.internal_rate and not problem.columns.groups:
            raise SettingError("internal_rate must be 0 unless inputs are bits", "internal_rate")
        return settings


def _defaults(problem: Problem, size: int | None) -> dict[str, Any]:
    width = problem.width
    if problem.most_moves > 1:
        # Nothing punishes a general rule that walks in circles, so rules start and stay specific.
        size = size or 400
        rules = {"initial_rules": size, "wildcard_rate": 0.1, "mutation_rate": 0.0125}
        bids = {"bid_rate": 0.5, "specificity_weight": 0.6, "noise": 0.75, "bid_tax": 0.05}
        penalty = 0 if isinstance(problem, World) else 0.5  # A maze has no losses to charge for.
        return {"size": size, "ga_period": max(1, size // 16), "penalty": penalty} | rules | bids
    if isinstance(problem, Dataset):
        # Few rows invite rules that fit them by luck. Many overlapping rules outvote those.
        size = size or 800
        rules = {"initial_rules": size, "wildcard_rate": max(0.3, 1 - 3 / width)}
        bids = {"bid_rate": 0.1, "specificity_weight": 1, "noise": 1, "bid_tax": 0, "penalty": 0.9}
        breeding = {"ga_period": max(1, size // 2), "mutation_rate": 0.2 / width}
        return {"size": size} | breeding | rules | bids
    size = size or (400 if width <= 6 else 800 if width <= 11 else 2_000)
    rules = {"initial_rules": 0, "wildcard_rate": max(0.4, 1 - 7 / width)}
    bids = {"bid_rate": 0.1, "specificity_weight": 0.25, "noise": 0.5, "bid_tax": 0.01}
    breeding = {"ga_period": max(1, size // 8), "mutation_rate": 0.2 / width}
    return {"size": size, "penalty": 0.8} | breeding | rules | bids
