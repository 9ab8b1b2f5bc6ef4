"""A rule set's fitness: its plain definition, and the kernel that counts 64 inputs at a time."""

import numpy as np
from numpy.typing import NDArray

from lcs.ga.types import Genomes
from lcs.rules.bits import BitRows, Words, accepting, pack
from lcs.rules.rule import SYMBOLS

WILDCARD = SYMBOLS.index("#")
# Symbols that one table look-up decides. A table has at most 3**7 rows, and so stays in the cache.
TABLE_SYMBOLS = 7
# The work goes in blocks of about this many words. Such arrays stay in the cache, and the
# allocator reuses them; larger ones come from the system each time, at several times the cost.
BLOCK_WORDS = 14_000


def right_answers(genome: Genomes, inputs: BitRows, answers: NDArray[np.int64]) -> int:
    """Count the inputs whose first matching rule is right. `Examples` must give the same count."""
    rules, right = genome.reshape(-1, inputs.shape[1] + 1).tolist(), 0
    for row, answer in zip(inputs.tolist(), answers.tolist(), strict=True):
        for *condition, message in rules:
            if all(symbol in (bit, WILDCARD) for symbol, bit in zip(condition, row, strict=True)):
                right += message == answer
                break
    return right


class Examples:
    """Inputs with their right answers, laid out so that one bit of a word stands for one input.

    Calling it with genomes, which are rules laid end to end, gives each one's `right_answers`.
    """

    def __init__(self, inputs: BitRows, answers: NDArray[np.int64]) -> None:
        self.inputs, self.answers = inputs, answers
        self.width = inputs.shape[1]
        self._wanting = pack(np.stack([answers == 0, answers == 1]))
        counted = self._wanting[0] | self._wanting[1]
        self._none_or_all = np.stack([np.zeros_like(counted), counted])
        columns = accepting(inputs)
        parts = np.array_split(np.arange(self.width), -(-self.width // TABLE_SYMBOLS))
        self._misses = [~_match_table(columns[part]) for part in parts]
        # A rule times this gives its row in each table, and its message. Small floats are exact.
        self._place_values = np.zeros((len(parts) + 1, self.width + 1), dtype=np.float32)
        for values, part in zip(self._place_values, [*parts, np.array([self.width])], strict=True):
            values[part] = 3 ** np.arange(len(part))[::-1]

    def __call__(self, genomes: Genomes) -> NDArray[np.int64]:
        batch = max(1, BLOCK_WORDS // self._wanting.shape[1])
        counts = np.empty(len(genomes), dtype=np.int64)
        for start in range(0, len(genomes), batch):
            right = self._right(genomes[start : start + batch])
            counts[start : start + batch] = np.bitwise_count(right).sum(axis=1, dtype=np.int32)
        return counts

    def _right(self, genomes: Genomes) -> Words:
        """Return the inputs that each rule set answers rightly, as (genomes, words)."""
        keys = self._place_values @ genomes.astype(np.float32).reshape(-1, self.width + 1).T
        last_rule_first = keys.reshape(len(keys), len(genomes), -1).transpose(0, 2, 1)[:, ::-1]
        *rows, messages = last_rule_first.astype(np.intp, order="C")
        # Whether the rule above has the other message. Above the first rule, the message is 0.
        changes = messages.copy()
        changes[:-1] ^= messages[1:]

        # From the last rule to the first, each overrules the later ones where it matches. `unlike`
        # holds the inputs on which the later rules fare otherwise than the current message would.
        # So a rule keeps only those that it misses, and a change of message inverts them.
        unlike: Words = self._wanting.take(messages[0], axis=0)
        block = max(1, BLOCK_WORDS // unlike.size)
        for start in range(0, len(messages), block):
            some = slice(start, start + block)
            misses = self._misses[0].take(rows[0][some], axis=0)
            for table, row in zip(self._misses[1:], rows[1:], strict=True):
                misses |= table.take(row[some], axis=0)
            inversions = self._none_or_all.take(changes[some], axis=0)
            for missed, inverted in zip(misses, inversions, strict=True):
                unlike &= missed
                unlike ^= inverted
        unlike ^= self._wanting[0]
        return unlike


def _match_table(columns: Words) -> Words:
    """Return the inputs matched by every string of 0, 1 and # over a few positions."""
    table: Words = columns[0]
    for column in columns[1:]:
        table = (table[:, None] & column).reshape(-1, column.shape[1])
    return table
