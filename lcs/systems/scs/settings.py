"""The settings of SCS, and its presets."""

from typing import Annotated, Any, Literal

from lcs.errors import SettingError
from lcs.ga.settings import Climbs, Elite, Generations
from lcs.ga.types import PairChance
from lcs.settings import Setting, Settings, about

PRESETS: dict[str, dict[str, Any]] = {
    "default": {},
    "thesis": {"selection": "roulette", "move_rate": 0.0, "mutation_rate": 0.01},
}


class _ShareOrCount(Setting):
    """Up to 1 a share, as in the other systems, and past that a count of right answers."""

    @property
    def allowed(self) -> str:
        return "a share from 0 to 1, or a count of 2 or more right answers"

    def check(self, value: Any) -> Any:
        number = super().check(value)
        if number is not None and number > 1 and not number.is_integer():
            raise SettingError(f"{self.name} must be {self.allowed}, not {number}", self.name)
        # Stored experiments know their runs by these values as text, where 56 is not 56.0.
        return int(number) if number is not None and number.is_integer() else number


class SCSSettings(Settings, kw_only=True):
    """The settings that `SCS` takes by keyword.

    {{ settings lcs.SCSSettings }}

    Lesson: [SCS: evolving a rule set](../learn/scs.md).

    Raises:
        SettingError: If a value is out of range.

    Examples:
        >>> import lcs
        >>> lcs.SCS(lcs.Multiplexer(2), preset="thesis", size=50).settings.selection
        'roulette'
    """

    BESIDE = ("seed", "preset", "scaling", "variation", "climbers", "repair")

    size: Annotated[
        int, about("Rule sets in the population.", 2, 10_000, label="Population size")
    ] = 100
    rule_count: Annotated[
        int | None, about("Rules in each set.", 1, 256, unset="two a data line, or up to 32")
    ] = None
    selection: Annotated[
        Literal["tournament", "roulette"],
        about("How parents are chosen: the best of three, or in proportion to fitness."),
    ] = "tournament"
    crossover_rate: PairChance = 0.8
    crossover_points: Annotated[int, about("Cuts in each crossed pair.", 1, 100)] = 2
    mutation_rate: Annotated[
        float | None,
        about("The share of a child's symbols that change.", 0, 1, unset="two symbols a child"),
    ] = None
    move_rate: Annotated[
        float, about("The chance that one of a child's rules moves to another place.", 0, 1)
    ] = 0.3
    elite: Elite = 1
    climbs: Climbs = 10
    stop: Annotated[
        Literal["either", "generations", "fitness"],
        about("Stop at the generation limit, at the target, or at whichever is first."),
    ] = "either"
    generations: Generations = None
    target: Annotated[
        float | None,
        _ShareOrCount("Stop at this accuracy on the inputs that fitness counts.", 0, unset="1"),
    ] = None
    samples: Annotated[
        int, about("Past 11 bits, the number of random inputs that fitness counts.", 64, 65_536)
    ] = 4_096

    def __attrs_post_init__(self) -> None:
        if self.stop == "generations" and self.generations is None:
            raise SettingError(
                "generations must be a whole number of 0 or more when stop is 'generations'",
                "generations",
            )
