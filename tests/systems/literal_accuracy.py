"""XCS and UCS written out slowly, on strings and lists, to follow the real engines trial by trial.

These make no random choices. They take each one from the engine's `Episode`, check that it was
open to the engine, and work out everything else for themselves.
"""

import math
from collections import Counter, deque
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement, product

import lcs

ESTIMATES = ("prediction", "error", "fitness", "set_size")
COUNTS = ("number", "numerosity", "experience", "last_ga")


@dataclass(eq=False)
class Classifier:
    condition: str
    action: int
    prediction: float
    error: float
    fitness: float
    set_size: float
    last_ga: int
    number: int = 0
    numerosity: int = 1
    experience: int = 0
    right_answers: int = 0


def matches(condition, text):
    """With a condition for `text`, this says whether the first is at least as general."""
    return all(symbol in ("#", other) for symbol, other in zip(condition, text, strict=True))


def close(first, second):
    return math.isclose(first, second, rel_tol=1e-9, abs_tol=1e-10)


def genes_of(state):
    condition, action = str(state.rule).replace(" ", "").split(":")
    return condition, int(action, 2)


def same(rule, state):
    return (
        (rule.condition, rule.action) == genes_of(state)
        and all(getattr(rule, name) == getattr(state, name) for name in COUNTS)
        and all(close(getattr(rule, name), getattr(state, name)) for name in ESTIMATES)
    )


def agree(rules, states):
    """Compare two sets, and take the engine's last digits so that rounding cannot build up."""
    by_number = {state.number: state for state in states}
    assert sorted(rule.number for rule in rules) == sorted(state.number for state in states)
    for rule in rules:
        state = by_number[rule.number]
        assert same(rule, state), (rule, state)
        for name in ESTIMATES:
            setattr(rule, name, getattr(state, name))


class Literal:
    """What the two systems share: covering, subsumption, the GA and deletion."""

    def __init__(self, system):
        self.system, self.settings, self.problem = system, system.settings, system.problem
        self.population = []
        self.time = self.births = 0
        self.seen = Counter()
        """How often each branch was taken, so that a test can show that it reached it."""
        self.deletions, self.selections = [], []
        """For each draw: the rules as (number, fitness, numerosity, weight), and the one drawn."""

    def follow(self, trials, compare_every=1):
        for trial in range(1, trials + 1):
            episode = self.system.step()
            self.changes, self.updates = deque(episode.changes), deque(episode.updates)
            self.trial(episode)
            assert not self.changes, "the engine made a change that nothing called for"
            assert not self.updates
            if not trial % compare_every:
                agree(self.population, self.system.population)
        return self

    def next_change(self, *kinds):
        assert self.changes, f"the engine left out a change: {kinds}"
        change = self.changes.popleft()
        assert change.kind in kinds
        self.seen[change.kind] += 1
        return change

    def match_set(self, sensed):
        return [rule for rule in self.population if matches(rule.condition, sensed)]

    def add(self, rule):
        self.births = rule.number = self.births + 1
        self.population.append(rule)

    def cover(self, sensed, lacking, prediction):
        state = self.next_change("covered").rule
        condition, action = genes_of(state)
        assert matches(condition, sensed)
        assert action in lacking
        rule = Classifier(condition, action, prediction, 0, 0.01, 1, self.time)
        self.add(rule)
        agree([rule], [state])
        self.delete()

    def share_fitness(self, rules, accuracy):
        total = sum(accuracy(rule) * rule.numerosity for rule in rules)
        for rule in rules:
            share = accuracy(rule) * rule.numerosity / total
            rule.fitness += self.settings.learning_rate * (share - rule.fitness)

    def could_subsume(self, rule):
        seasoned = rule.experience > self.settings.subsumption_experience
        return seasoned and rule.error < self.accurate_below

    def renew(self, niche, sensed):
        # Unlike Butz and Wilson, the engines judge the GA's timing before set subsumption.
        stamps = sum(rule.last_ga * rule.numerosity for rule in niche)
        copies = sum(rule.numerosity for rule in niche)
        due = self.time * copies - stamps > self.settings.ga_period * copies
        if self.settings.set_subsumption:
            self.subsume_set(niche)
        self.seen["GA ran" if due else "GA waited"] += 1
        if due:
            self.run_ga([rule for rule in niche if rule.numerosity], sensed)

    def subsume_set(self, niche):
        def covered_by(general):
            others = [rule for rule in niche if rule is not general]
            return [rule for rule in others if matches(general.condition, rule.condition)]

        trusted = list(filter(self.could_subsume, niche))
        most = max((rule.condition.count("#") for rule in trusted), default=0)
        tied = {rule.number: rule for rule in trusted if rule.condition.count("#") == most}
        # Any of the most general may win the tie, even one that has nothing to absorb.
        upcoming = self.changes[0] if self.changes else None
        winner = upcoming and upcoming.kind == "subsumed" and tied.get(upcoming.related[0])
        if not winner or upcoming.rule.number not in [rule.number for rule in niche]:
            assert not tied or not all(map(covered_by, tied.values()))
            return
        covered = covered_by(winner)
        changes = [self.next_change("subsumed") for _ in covered]
        assert {change.related for change in changes} == {(winner.number,)}
        agree(covered, [change.rule for change in changes])
        for rule in covered:
            winner.numerosity += rule.numerosity
            rule.numerosity = 0
            self.population.remove(rule)

    def run_ga(self, niche, sensed):
        for rule in niche:
            rule.last_ga = self.time
        changes = [self.next_change("bred", "copied") for _ in range(2)]
        assert changes[0].related == changes[1].related
        parents = [{rule.number: rule for rule in niche}[number] for number in changes[0].related]
        entrants = [(rule.number, rule.fitness, rule.numerosity, rule.fitness) for rule in niche]
        self.selections += [(entrants, parent.number) for parent in parents]

        recorded = [genes_of(change.rule) for change in changes]
        assert all(matches(condition, sensed) for condition, _ in recorded)
        broods = (
            children
            for children in self.possible_broods(parents, recorded)
            if all(
                self.explains(child, parents, change)
                for child, change in zip(children, changes, strict=True)
            )
        )
        children = next(broods, None)
        assert children, (parents, changes)

        for child, change in zip(children, changes, strict=True):
            genes = genes_of(change.rule)
            twins = [rule for rule in self.population if (rule.condition, rule.action) == genes]
            self.seen["absorbed"] += (child.condition, child.action) != genes
            self.seen["new action"] += child.action != parents[0].action
            assert change.kind == ("copied" if twins else "bred")
            if twins:
                twins[0].numerosity += 1
            else:
                self.add(child)
            agree(twins or [child], [change.rule])
        # Butz and Wilson delete after each child; the engines, after both.
        self.delete()

    def possible_broods(self, parents, recorded):
        """Yield each pair of children that the settings allow. Mutation allows any genes."""
        rate = self.settings.crossover_rate
        for crossed in [False] * (rate < 1) + [True] * (rate > 0):
            # Unlike Butz and Wilson's, a child's fitness comes from one copy of each parent.
            children = [
                replace(parent, fitness=0.1 * parent.fitness / parent.numerosity)
                for parent in parents
            ]
            for child in children:
                child.numerosity, child.experience, child.right_answers = 1, 0, 0
            if crossed:
                for name in ("prediction", "error", "fitness"):
                    mean = sum(getattr(child, name) for child in children) / 2
                    for child in children:
                        setattr(child, name, mean)
            if self.settings.mutation_rate:
                options = [recorded]
            else:
                pairs = self.crossings(*parents) if crossed else [[p.condition for p in parents]]
                options = [[(text, parents[0].action) for text in pair] for pair in pairs]
            for option in options:
                yield [
                    replace(child, condition=condition, action=action)
                    for child, (condition, action) in zip(children, option, strict=True)
                ]

    def crossings(self, mother, father):
        width, pairs = self.problem.width, zip(mother.condition, father.condition, strict=True)
        if self.settings.crossover == "uniform":
            for columns in product(*({pair, pair[::-1]} for pair in pairs)):
                yield ["".join(symbols) for symbols in zip(*columns, strict=True)]
            return
        for left, right in combinations_with_replacement(range(width + 1), 2):
            yield [
                outer.condition[:left] + inner.condition[left:right] + outer.condition[right:]
                for outer, inner in ((mother, father), (father, mother))
            ]

    def explains(self, child, parents, change):
        """Would this child, after any GA subsumption, make this change?"""
        for parent in parents if self.settings.ga_subsumption else ():
            covers = parent.action == child.action and matches(parent.condition, child.condition)
            if covers and self.could_subsume(parent):
                return change.rule.number == parent.number
        if change.kind == "bred":
            return same(replace(child, number=change.rule.number), change.rule)
        return (child.condition, child.action) == genes_of(change.rule)

    def deletion_vote(self, rule, mean_fitness):
        vote, fitness = rule.set_size * rule.numerosity, rule.fitness / rule.numerosity
        proven = rule.experience > self.settings.deletion_experience
        if proven and fitness < self.settings.deletion_share * mean_fitness:
            vote *= mean_fitness / fitness
        return vote

    def delete(self):
        while (copies := sum(rule.numerosity for rule in self.population)) > self.settings.size:
            state = self.next_change("deleted").rule
            mean = sum(rule.fitness for rule in self.population) / copies
            votes = [
                (rule.number, rule.fitness, rule.numerosity, self.deletion_vote(rule, mean))
                for rule in self.population
            ]
            self.deletions.append((votes, state.number))
            (victim,) = (rule for rule in self.population if rule.number == state.number)
            hastened = self.deletion_vote(victim, mean) > victim.set_size * victim.numerosity
            self.seen["deleted for low fitness"] += hastened
            victim.numerosity -= 1
            agree([victim], [state])
            if not victim.numerosity:
                self.population.remove(victim)

    def right_answer(self, sensed):
        return self.problem.answer([list(map(int, sensed))])[0]


class LiteralXCS(Literal):
    @property
    def accurate_below(self):
        return self.settings.error_threshold * self.settings.reward

    def trial(self, episode):
        actions, previous = range(len(self.problem.actions)), None
        for decision in episode.decisions:
            self.time += 1
            sensed = decision.sensed
            while lacking := set(actions) - {rule.action for rule in self.match_set(sensed)}:
                self.cover(sensed, lacking, prediction=self.settings.reward / 100)
            match_set = self.match_set(sensed)
            agree(match_set, decision.match_set)

            sets = [[rule for rule in match_set if rule.action == action] for action in actions]
            array = [
                sum(rule.prediction * rule.fitness for rule in rules)
                / sum(rule.fitness for rule in rules)
                for rules in sets
            ]
            assert all(close(*pair) for pair in zip(array, decision.predictions, strict=True))
            assert decision.explored or close(array[decision.action], max(array))
            self.seen["explored" if decision.explored else "exploited"] += 1

            if previous:
                self.seen["discounted"] += 1
                self.update(*previous, self.settings.discount * max(array))
            previous = sets[decision.action], sensed

        if not isinstance(self.problem, lcs.World):
            right = decision.action == self.right_answer(sensed)
            self.update(*previous, self.settings.reward if right else 0)
        elif self.reaches_the_goal(episode):
            self.update(*previous, self.settings.reward)
        else:
            self.seen["gave up"] += 1

    def reaches_the_goal(self, episode):
        place = episode.path[0]
        for decision in episode.decisions:
            assert decision.sensed == "".join(map(str, self.problem.senses[place]))
            place = self.problem.moves[place][decision.action]
        return place == -1

    def update(self, action_set, sensed, payoff):
        action_set = [rule for rule in action_set if rule in self.population]
        if not action_set:
            return
        recorded = self.updates.popleft()
        assert close(recorded.payoff, payoff)
        agree(action_set, recorded.before)
        beta, copies = self.settings.learning_rate, sum(rule.numerosity for rule in action_set)
        for rule in action_set:
            rule.experience += 1
            rate = 1 / rule.experience if rule.experience < 1 / beta else beta
            # Unlike in Butz and Wilson's listing, the error goes first, from the second update.
            if rule.experience > 1:
                rule.error += rate * (abs(payoff - rule.prediction) - rule.error)
            rule.prediction += rate * (payoff - rule.prediction)
            rule.set_size += rate * (copies - rule.set_size)
        self.share_fitness(action_set, self.accuracy)
        agree(action_set, recorded.after)
        self.renew(action_set, sensed)

    def accuracy(self, rule):
        if rule.error < self.accurate_below:
            return 1
        return self.settings.falloff * (rule.error / self.accurate_below) ** -self.settings.power


class LiteralUCS(Literal):
    @property
    def accurate_below(self):
        return self.settings.error_threshold

    def trial(self, episode):
        (decision,), recorded = episode.decisions, self.updates.popleft()
        self.time += 1
        sensed, answer = decision.sensed, self.right_answer(decision.sensed)
        voters = self.match_set(sensed)
        votes = [
            sum(rule.fitness * rule.prediction for rule in voters if rule.action == action)
            for action in range(len(self.problem.actions))
        ]
        assert all(close(*pair) for pair in zip(votes, decision.predictions, strict=True))
        assert close(votes[decision.action], max(votes)) if voters else decision.action == -1

        while all(rule.action != answer for rule in self.match_set(sensed)):
            self.cover(sensed, {answer}, prediction=1)
        match_set = self.match_set(sensed)
        agree(match_set, decision.match_set)

        correct_set = [rule for rule in match_set if rule.action == answer]
        copies = sum(rule.numerosity for rule in correct_set)
        for rule in match_set:
            rule.experience += 1
            rule.right_answers += rule.action == answer
            rule.prediction = rule.right_answers / rule.experience
            rule.error = 1 - rule.prediction
        for rule in correct_set:
            rate = max(1 / rule.experience, self.settings.learning_rate)
            rule.set_size += rate * (copies - rule.set_size)
        self.share_fitness(match_set, lambda rule: (rule.action == answer) * self.accuracy(rule))
        assert recorded.payoff == answer
        agree(match_set, recorded.after)
        self.renew(correct_set, sensed)

    def accuracy(self, rule):
        enough = 1 - self.settings.error_threshold
        if rule.prediction > enough:
            return 1
        return self.settings.falloff * (rule.prediction / enough) ** self.settings.power
