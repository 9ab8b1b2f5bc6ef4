"""Genetic algorithms: one loop, and the encodings and operators that it runs with."""

from lcs.ga.binary_reals import BinaryReals
from lcs.ga.constraints import Penalised, Penalty, guarded
from lcs.ga.encodings import Bits, Encoding, Permutations, Reals, Symbols
from lcs.ga.islands import Islands, Migration
from lcs.ga.loop import GA
from lcs.ga.operators.climbing import fill_gap, phenotype_step, swap_bit
from lcs.ga.operators.crossover import (
    blend,
    cross_at,
    multi_point,
    one_point,
    sbx,
    two_point,
    uniform,
)
from lcs.ga.operators.mutation import count_mutation, flip, gaussian, polynomial
from lcs.ga.operators.operator import Operator
from lcs.ga.operators.permutation_crossover import (
    cycle_crossover,
    edge_recombination,
    order_at,
    order_crossover,
    pmx,
    pmx_at,
)
from lcs.ga.operators.reordering import (
    inversion,
    invert_at,
    random_chromosome,
    random_genotype,
    swap_chromosomes,
    swap_segments,
)
from lcs.ga.operators.scaling import linear_scaling, sharing, sigma_scaling
from lcs.ga.operators.selection import (
    boltzmann,
    random_mating,
    ranking,
    roulette,
    shares,
    tournament,
    universal,
    wheel,
)
from lcs.ga.operators.wrappers import each, each_genome, each_pair
from lcs.ga.reports import Generation, Individual
from lcs.ga.schemata import Schema, count_schemata
from lcs.ga.settings import GASettings

__all__ = [
    "GA",
    "BinaryReals",
    "Bits",
    "Encoding",
    "GASettings",
    "Generation",
    "Individual",
    "Islands",
    "Migration",
    "Operator",
    "Penalised",
    "Penalty",
    "Permutations",
    "Reals",
    "Schema",
    "Symbols",
    "blend",
    "boltzmann",
    "count_mutation",
    "count_schemata",
    "cross_at",
    "cycle_crossover",
    "each",
    "each_genome",
    "each_pair",
    "edge_recombination",
    "fill_gap",
    "flip",
    "gaussian",
    "guarded",
    "inversion",
    "invert_at",
    "linear_scaling",
    "multi_point",
    "one_point",
    "order_at",
    "order_crossover",
    "phenotype_step",
    "pmx",
    "pmx_at",
    "polynomial",
    "random_chromosome",
    "random_genotype",
    "random_mating",
    "ranking",
    "roulette",
    "sbx",
    "shares",
    "sharing",
    "sigma_scaling",
    "swap_bit",
    "swap_chromosomes",
    "swap_segments",
    "tournament",
    "two_point",
    "uniform",
    "universal",
    "wheel",
]
