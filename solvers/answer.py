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
    thing: str = ""  # for a state that is counted as itself: "two stars", not "two star cells"

    @property
    def noun(self) -> str:
        return self.thing or f"{self.name} cell"

    def holds(self, answer: Answer, place: str) -> bool:
        return answer[self.layer][place] in self.values

    def places(self, answer: Answer) -> set[str]:
        wanted = self.values
        return {place for place, value in answer[self.layer].items() if value in wanted}
