"""The most numerous rules of XCS or UCS, and its condensed rules beside the ideal ones."""

from site_demos.bridge import Record
from site_demos.bridge.systems.accuracy_demo import PROBLEM, MultiplexerDemo
from site_demos.bridge.systems.rule_states import rule_state

LISTED_RULES = 20


class MapDemo(MultiplexerDemo):
    title = "The rules that XCS keeps"
    shown = ("system", "ga_subsumption", "set_subsumption")

    def measure(self) -> Record:
        return {}

    def frame(self) -> Record:
        population = self.system.population
        return {
            "rules": [rule_state(state) for state in population[:LISTED_RULES]],
            "distinct": len(population),
            "copies": sum(state.numerosity for state in population),
            "condensed": [str(rule) for rule in self.system.condensed()],
            "ideal": [str(rule) for rule in self.problem.ideal_rules()],
        }

    def script(self) -> str:
        return self.training_script(PROBLEM, 'system.condensed(), end="\\n\\n"')
