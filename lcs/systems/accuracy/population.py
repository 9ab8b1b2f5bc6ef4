"""The population of XCS or UCS: adding copies of rules, and deleting them by vote."""

from math import floor, frexp, fsum
from random import Random

from lcs.errors import InputError
from lcs.records import Record, read_amount, read_count
from lcs.rules.index import MatchIndex
from lcs.systems.accuracy.classifier import Classifier, Recorder
from lcs.systems.accuracy.settings import NicheSettings
from lcs.systems.accuracy.suspects import Suspects

# Fitness decays without end, so this is added wherever it divides.
LEAST_FITNESS = 1e-100
HEADROOM = 1.1


class Population:
    """Rules with their copies, kept within the cap.

    A copy is deleted with a chance in proportion to its vote. Adding up all votes for each deletion
    would cost more than the rest of a trial. So a candidate is drawn by an upper bound on its vote,
    and accepted with the chance vote / bound, which gives exactly the same distribution. Most
    copies share one bound. The few *suspects*, whose fitness is low, have their own.
    """

    def __init__(
        self,
        index: MatchIndex[Classifier],
        settings: NicheSettings,
        actions: int,
        generator: Random,
    ) -> None:
        self._index, self._settings, self._generator = index, settings, generator
        self._size, self._proven = settings.size, settings.deletion_experience
        self.recorder: Recorder | None = None
        self.known: list[dict[int, Classifier]] = [{} for _ in range(actions)]
        """For each action, its rules by their conditions."""
        self._seats: list[Classifier | None] = []
        self._free: list[int] = []
        self.births = self.copies = 0
        self.total_fitness = 0.0

        self.largest_set = 1.0
        """No rule's set size is above this."""
        self.low_fitness = 0.0
        """An experienced rule whose fitness for each copy is below this is a suspect."""
        self._suspects = Suspects()
        self._ceiling = 0.0
        """The bounds hold while the mean fitness is below this."""
        self._until_review = 0

    def insert(self, rule: Classifier, parents: tuple[Classifier, ...] = ()) -> None:
        """Add a rule that is not there yet."""
        self.known[rule.message][rule.condition] = rule
        self.births = rule.number = self.births + 1
        self.total_fitness += rule.fitness
        rule.merit = rule.fitness
        self._index.add(rule)
        self._seat(rule)
        if self.recorder:
            self.recorder.change("bred" if parents else "covered", rule, *parents)

    def copy(self, rule: Classifier, parents: tuple[Classifier, ...]) -> None:
        """Add one to a rule's numerosity."""
        rule.numerosity += 1
        self._seat(rule)
        self.reassess(rule)
        if self.recorder:
            self.recorder.change("copied", rule, *parents)

    def subsume(self, general: Classifier, rule: Classifier) -> None:
        """Pass all of a rule's copies to a more general one."""
        for seat in rule.seats:
            self._seats[seat] = general
        general.seats += rule.seats
        general.numerosity += rule.numerosity
        self.reassess(general)
        if self.recorder:
            self.recorder.change("subsumed", rule, general)
        self._remove(rule)

    def trim(self) -> None:
        """Delete copies until the cap is met."""
        while self.copies > self._size:
            rule = self.victim()
            seat = rule.seats.pop()
            self._seats[seat] = None
            self._free.append(seat)
            self.copies -= 1
            rule.numerosity -= 1
            if rule.numerosity:
                self.reassess(rule)
            else:
                self._remove(rule)
            if self.recorder:
                self.recorder.change("deleted", rule)

    def victim(self) -> Classifier:
        """Draw a rule in proportion to its deletion vote."""
        mean = self.total_fitness / self.copies
        self._until_review -= 1
        if self._until_review < 0 or not 0.0 < mean <= self._ceiling:
            mean = self._review()

        # Each seat is one unit wide, and the suspects lie beyond the seats.
        generator, seats, largest = self._generator, self._seats, self.largest_set
        ordinary = float(len(seats))
        total = ordinary + self._ceiling / largest * self._suspects.mass
        while True:
            point = generator.random() * total
            if point < ordinary:
                rule = seats[floor(point)]
                if rule and generator.random() * largest < rule.set_size and not rule.level:
                    return rule
            else:
                rule = self._suspects.at(generator.random())
                if generator.random() * (1 << rule.level) * self._ceiling < self.vote(rule, mean):
                    return rule

    def vote(self, rule: Classifier, mean: float) -> float:
        """Rules in crowded niches are likelier to go, and so are proven ones of low fitness."""
        vote = rule.set_size * rule.numerosity
        proven = rule.experience > self._proven
        if proven and rule.merit < self._settings.deletion_share * mean:
            return vote * mean / (rule.merit + LEAST_FITNESS)
        return vote

    def reassess(self, rule: Classifier) -> None:
        """Bring a rule's merit, and the list of suspects, up to date after a change."""
        rule.merit = merit = rule.fitness / rule.numerosity
        level = 0
        if merit < self.low_fitness and rule.experience > self._proven:
            # Its vote is at most this many times the mean fitness.
            bound = rule.set_size * rule.numerosity / (merit + LEAST_FITNESS)
            level = frexp(bound + 1.0)[1]
        if level != rule.level:
            self._suspects.shelve(rule, level)

    def _review(self) -> float:
        """Work out all bounds afresh, and return the mean fitness."""
        rules = list(self._index)
        self.total_fitness = fsum([rule.fitness for rule in rules])
        mean = self.total_fitness / self.copies
        self._ceiling = HEADROOM * max(mean, LEAST_FITNESS)
        self.low_fitness = self._settings.deletion_share * self._ceiling
        self.largest_set = max([rule.set_size for rule in rules])
        self._until_review = 2 * len(rules)
        for rule in rules:
            self.reassess(rule)
        return mean

    def _seat(self, rule: Classifier) -> None:
        if self._free:
            seat = self._free.pop()
            self._seats[seat] = rule
        else:
            seat = len(self._seats)
            self._seats.append(rule)
        rule.seats.append(seat)
        self.copies += 1

    def _remove(self, rule: Classifier) -> None:
        rule.numerosity = 0
        self.total_fitness -= rule.fitness
        del self.known[rule.message][rule.condition]
        if rule.level:
            self._suspects.shelve(rule, 0)
        self._index.remove(rule)

    def to_record(self) -> Record:
        """Return what the rules themselves do not hold."""
        return {
            "births": self.births,
            "seats": [list(rule.seats) for rule in self._index],
            "free": list(self._free),
            "suspects": [rule.place for rule in self._suspects],
            "total_fitness": self.total_fitness,
            "largest_set": self.largest_set,
            "ceiling": self._ceiling,
            "until_review": self._until_review,
        }

    def restore(self, record: Record) -> None:
        """Go on from `to_record`'s result, once the index holds the rules."""
        rules = {rule.place: rule for rule in self._index}
        self._suspects = Suspects()
        for known in self.known:
            known.clear()
        for rule in rules.values():
            self.known[rule.message][rule.condition] = rule
        seated: dict[int, Classifier | None] = dict.fromkeys(record["free"])
        for rule, seats in zip(rules.values(), record["seats"], strict=True):
            rule.seats = list(seats)
            seated |= dict.fromkeys(seats, rule)
        self._free, self._seats = list(record["free"]), [seated[at] for at in range(len(seated))]
        self.copies = len(seated) - len(self._free)
        self.births, self._until_review = (
            read_count(record, "births"),
            read_count(record, "until_review"),
        )
        self.total_fitness = float(record["total_fitness"])
        self.largest_set, self._ceiling = (
            read_amount(record, "largest_set"),
            read_amount(record, "ceiling"),
        )
        self.low_fitness = self._settings.deletion_share * self._ceiling
        sound = (
            all(
                0 < len(rule.seats) == rule.numerosity and rule.set_size >= 1
                for rule in rules.values()
            )
            and all(type(seat) is int for seat in seated)
            and sum(rule.numerosity for rule in rules.values())
            == self.copies
            <= self._settings.size
            and sum(map(len, self.known)) == len(rules)
            and 1 <= self.largest_set <= 2 * self._settings.size + len(self._free) + 1
            and self._ceiling <= 2 * self._settings.size
        )
        if not sound:
            raise InputError("its rules and their copies do not agree")
        # The suspects go first, so that they keep their order.
        for place in [*record["suspects"], *rules]:
            self.reassess(rules[place])
