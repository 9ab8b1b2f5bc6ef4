"""Calling the user's fitness function. Direction, NaN and infinity are handled here, once."""

from typing import Any

import numpy as np

from lcs.arrays import as_array
from lcs.errors import InputError, shorten
from lcs.ga.encodings import Encoding
from lcs.ga.types import Decoder, Fitness, Genomes, Scores

LARGEST = float(np.finfo(np.float64).max)
# The relative error that a long sum may have, in double and in single precision.
ROUNDING, SINGLE_ROUNDING = 1e-12, 1e-5


class Scorer:
    """Turns genomes into scores, where higher is always better and NaN is below all else."""

    def __init__(
        self, fitness: Fitness, encoding: Encoding, minimize: bool, decoder: Decoder | None = None
    ) -> None:
        check_function(fitness, "fitness")
        if decoder is not None:
            check_function(decoder, "decoder")
        self.fitness, self.encoding, self.decoder = fitness, encoding, decoder
        self.sign = -1.0 if minimize else 1.0
        self.evaluations = 0
        self.rounding = ROUNDING

    def __call__(self, genomes: Genomes) -> Scores:
        values = self.measure(self.fitness, self.decode(genomes), "the fitness function")
        self.evaluations += len(genomes)
        return self.to_scores(values)

    def measure(self, function: Fitness, phenotypes: Genomes, name: str) -> Scores:
        """Return the number that a user's function gives each row, or raise `InputError`."""
        values = as_array(_called(function, phenotypes, name))
        if values.shape != (len(phenotypes),) or values.dtype.kind not in "biuf":
            raise InputError(
                f"{name} must return one number for each of the {len(phenotypes)} "
                f"rows that it is given, but returned {values.dtype} of shape {values.shape}; "
                "a function of one genome must return a plain number, and be wrapped in ga.each"
            )
        if values.dtype == np.float32:
            self.rounding = SINGLE_ROUNDING
        return values

    def decode(self, genomes: Genomes) -> Genomes:
        """Return what the fitness function is given for these genomes."""
        phenotypes = self.encoding.decode(genomes)
        if self.decoder is None:
            return phenotypes
        given = _called(self.decoder, phenotypes, "the decoder")
        # A masked array keeps its mask, for the fitness function to read.
        solutions = given if hasattr(given, "filled") else as_array(given)
        if solutions.shape[:1] != (len(genomes),):
            raise InputError(
                f"the decoder must return one solution for each of the {len(genomes)} rows that "
                f"it is given, but returned the shape {solutions.shape}"
            )
        return solutions

    def to_scores(self, values: Scores) -> Scores:
        """Return the scores for fitness values."""
        scores = np.multiply(values, self.sign, dtype=np.float64)
        if values.dtype.kind == "f" and not np.isfinite(scores).all():
            return np.nan_to_num(scores, nan=-np.inf)
        return scores

    def to_fitness(self, scores: Scores) -> Scores:
        """Undo `to_scores`."""
        values = scores * self.sign
        values[np.abs(scores) == LARGEST] *= np.inf
        values[scores == -np.inf] = np.nan
        return values

    def summary(self, scores: Scores) -> tuple[float, float, float]:
        """Return the best, mean and worst fitness, leaving NaN out."""
        best, worst = float(scores.max()), float(scores.min())
        if worst > -1e300 and best < 1e300:
            mean = float(scores.sum()) / len(scores)
            return best * self.sign, mean * self.sign, worst * self.sign
        values = self.to_fitness(np.sort(scores[scores > -np.inf]))
        if not len(values):
            return np.nan, np.nan, np.nan
        with np.errstate(invalid="ignore"):
            return float(values[-1]), float((values / len(values)).sum()), float(values[0])


def check_function(function: object, name: str) -> None:
    """Raise `InputError` unless this can be called."""
    if not callable(function):
        raise InputError(f"{name} must be a function, not {shorten(function)}")


def _called(function: Fitness | Decoder, rows: Genomes, name: str) -> Any:
    view = rows.view()
    view.flags.writeable = False
    try:
        return function(view)
    except ValueError as error:
        if "read-only" not in str(error):
            raise
        raise InputError(f"{name} tried to change its argument; let it work on a copy") from error
