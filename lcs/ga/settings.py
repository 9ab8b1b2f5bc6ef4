"""The settings of the GA loop, with its stop rules."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, Self

from lcs.errors import SettingError
from lcs.settings import UNSET, Settings, about, check_names, describe

GAP = 0.5

Generations = Annotated[
    int | None,
    about("Stop after this many generations.", 0, label="Generation limit", unset="no limit"),
]
Climbs = Annotated[
    int, about("Moves that each hill climber tries on a generation's best.", 0, 10_000)
]
Elite = Annotated[int, about("How many of the best pass unchanged to the next generation.", 0)]


class GASettings(Settings, kw_only=True):
    """The settings that `GA` takes by keyword.

    {{ settings lcs.ga.GASettings }}

    Lesson: [Steering a run](../learn/steering.md).

    Raises:
        SettingError: If a value is out of range.

    Examples:
        >>> from lcs import ga
        >>> ga.GA(lambda bits: bits.sum(axis=1), ga.Bits(8), size=10).settings.size
        10
    """

    BESIDE = (
        *("seed", "population", "selection", "scaling", "variation", "climbers"),
        *("repair", "decoder"),
    )

    size: Annotated[int, about("Individuals in the population.", 2, 10_000_000)] = 100
    minimize: Annotated[bool, about("Treat lower fitness as better.")] = False
    replacement: Annotated[
        Literal["total", "generation_gap", "steady_state", "best", "parents"],
        about(
            "Children replace all, the worst share or the worst two; or the best of both stay; "
            "or a share breeds, and each child replaces its own parent unless it is worse.",
            unset="suits the encoding",
        ),
    ] = UNSET
    gap: Annotated[
        float, about("The share that breeds, for a generation gap or parents.", 0, 1, unset="half")
    ] = UNSET
    elite: Elite = 1
    climbs: Climbs = 10
    generations: Generations = None
    target: Annotated[
        float | None, about("Stop once the best fitness is this good.", unset="no target")
    ] = None

    stagnation: Annotated[
        int | None, about("Stop after this many generations with no new best.", 1, unset="never")
    ] = None
    convergence: Annotated[
        float | None,
        about("Stop once this share of the population has the best's genome.", 0, 1, unset="never"),
    ] = None

    def suited_to(self, usual: str, *, scaled: bool) -> Self:
        """Return these settings with a replacement and a gap, where those were left unset.

        Args:
            usual: The encoding's replacement.
            scaled: Whether the search has a `scaling`.
        """
        # A value that only one scheme reads is a choice of that scheme.
        if self.gap is not UNSET:
            usual = "generation_gap"
        elif scaled or self.elite != GASettings.elite:
            usual = "total"
        return self._filled({"replacement": usual, "gap": GAP})

    @property
    def brood(self) -> int:
        """The number of children in a generation."""
        if self.replacement == "best":
            return self.size
        share = round((GAP if self.gap is UNSET else self.gap) * self.size)
        if self.replacement == "parents":
            return max(2, share)
        wanted = {"steady_state": 2, "generation_gap": max(1, share)}
        return min(wanted.get(self.replacement, self.size), self.size - self.elite)

    @property
    def has_stop_rule(self) -> bool:
        """Whether any stop rule is set."""
        return {self.generations, self.target, self.stagnation, self.convergence} != {None}

    def __attrs_post_init__(self) -> None:
        if self.elite >= self.size:
            raise SettingError(
                f"elite must be from 0 to {self.size - 1:,}, one less than size, not {self.elite}",
                "elite",
            )


def take_own(kind: Callable[..., Settings], options: dict[str, Any]) -> dict[str, Any]:
    """Take the settings of this kind out of `options`. All the rest must be keywords of `GA`."""
    check_names(options, [*describe(kind), *describe(GASettings), *GASettings.BESIDE])
    return {name: options.pop(name) for name in describe(kind) if name in options}
