"""What papers and other libraries call our settings, so that an error can give our name.

The names are those of Butz and Wilson, xcsf, eLCS, DEAP, PyGAD, pymoo, gplearn and scikit-learn.
"""

import unicodedata
from collections.abc import Collection

_CROSSOVER = "chi χ p_crossover pc cxpb crossover_probability crossover_prob"
_MUTATION = "mu μ p_mutation pm mutpb mutation_probability mutation_prob mutation_percent_genes"
_TREE_MUTATION = "p_subtree_mutation p_hoist_mutation p_point_mutation p_point_replace"
_TOURNAMENT = "tournsize k_tournament tournament_size"

# Where a name stands in several rows, the first row that the engine has is the one meant.
SYNONYMS = {
    "size": "N n_pop pop_size population population_size max_population_size sol_per_pop "
    "n_individuals",
    "seed": "random_state random_seed rng",
    "random_state": "seed random_seed",
    "generations": "ngen n_gen n_max_gen num_generations n_generations max_generations max_iter "
    "termination",
    "steps": "max_trials learning_iterations iterations ngen n_gen num_generations",
    "trials": "max_trials learning_iterations iterations max_iter",
    "target": "stopping_criteria stop_criteria termination",
    "stagnation": "saturate n_iter_no_change",
    "minimize": "minimise maximize maximise weights greater_is_better",
    "elite": "elitism n_elites keep_elitism keep_parents halloffame",
    "population": "initial_population sampling",
    "selection": "select select_type selection_method parent_selection_type",
    "replacement": "survival",
    "gap": "generation_gap n_offsprings num_parents_mating lambda",
    "learning_rate": "beta β",
    "error_threshold": "epsilon_0 eps_0 e_0 ε_0 epsilon_zero",
    "falloff": "alpha α",
    "power": "nu ν",
    "discount": "gamma γ discount_factor",
    "ga_period": "theta_GA θ_GA theta_EA ga_threshold",
    "wildcard_rate": "P_# P_hash p_sharp p_dontcare p_wildcard wildcard_probability",
    "exploration": "p_explr p_explore p_exp exploration_probability",
    "tournament_share": "tau τ select_size theta_sel",
    "tournament_size": _TOURNAMENT,
    "crossover_rate": f"{_CROSSOVER} crossover",
    "crossover": "crossover_type",
    "mutation_rate": f"{_MUTATION} indpb mutation",
    "ga_subsumption": "do_GA_subsumption EA_subsumption subsumption",
    "set_subsumption": "do_action_set_subsumption do_AS_subsumption action_set_subsumption "
    "do_correct_set_subsumption",
    "subsumption_experience": "theta_sub θ_sub subsumption_threshold",
    "deletion_experience": "theta_del θ_del deletion_threshold",
    "deletion_share": "delta δ",
    "reward": "rho ρ max_payoff",  # noqa: RUF001
    "functions": "function_set pset",
    "price": "parsimony_coefficient",
    "parsimony": "parsimony_coefficient",
    "initial": "init_method",
    "shallowest": "min_ min_depth",
    "deepest": "init_depth max_",
    "max_depth": "max_height max_value",
    "max_size": "max_length max_nodes",
    "rate": f"indpb prob_var {_MUTATION}",
    "probability": f"prob {_CROSSOVER} {_MUTATION} {_TREE_MUTATION}",
    "eta": "eta_c eta_m",
    "points": "n_points",
    # A GA's operators hold their own rates and sizes.
    "variation": f"{_CROSSOVER} {_MUTATION} {_TREE_MUTATION} indpb mate mutate crossover mutation "
    "crossover_rate mutation_rate crossover_type mutation_type mutation_num_genes",
}
# A tournament's own size is `size`, but in a GA that is the population's.
_OF_SELECTION = {"selection": _TOURNAMENT, "size": _TOURNAMENT}


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().replace("_", "").replace("-", "")


def our_name(name: str, known: Collection[str]) -> str | None:
    """Return the known setting that a name stands for, whatever its case and underscores."""
    rows = [*zip(known, known, strict=True), *SYNONYMS.items(), *_OF_SELECTION.items()]
    for ours, theirs in rows:
        if ours in known and _plain(name) in map(_plain, theirs.split()):
            return ours
    return None
