"""An answer in canonical form, whatever notation it was written in. Rules see nothing else."""

from dataclasses import dataclass

from solvers.marks import Value

Answer = dict[str, dict[str, Value]]  # layer -> place -> value, with every place present


@dataclass(frozen=True)
class State:
    """Something that a place can be, such as shaded: it holds one of `values` on `layer`."""

    layer: str
    values: tuple[Value, ...]
    name: str  # as in "two ___ cells"

    def holds(self, answer: Answer, place: str) -> bool:
        return answer[self.layer][place] in self.values
