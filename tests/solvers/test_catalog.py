"""What holds for every genre."""

import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import solvers
from solvers.catalog import example_path, members
from solvers.notation import blank_places, validate

each_genre = pytest.mark.parametrize("genre", solvers.genres().values(), ids=solvers.genres())


@each_genre
def test_the_example_has_one_solution_and_it_is_the_one_in_its_file(genre):
    result = solvers.solve(genre.example)
    assert genre.example.genre is genre
    assert result.status == "unique"
    assert result.solutions == (solvers.load_marks(example_path(genre)),)


@pytest.mark.parametrize("genre", members("nonograms").values(), ids=lambda genre: genre.slug)
def test_a_nonograms_solution_fills_every_cell(genre):
    (solution,) = solvers.solve(genre.example).solutions
    validate(genre.example, list(solution))
    assert len(solution) == len(genre.example.grid.cells)
    assert blank_places(genre.example, solution) == []
    assert solvers.check(genre.example, solution, require_filled=True).correct


@each_genre
def test_an_empty_board_is_wrong(genre):
    assert not solvers.check(genre.example, solvers.Marks([])).correct


@each_genre
def test_a_puzzle_is_the_same_after_being_written_or_pickled(genre):
    copies = {solvers.load(solvers.dump(genre.example)), pickle.loads(pickle.dumps(genre.example))}
    assert copies == {genre.example}


def test_no_two_genres_have_the_same_rules():
    assert len({genre.rules_text for genre in solvers.genres().values()}) == len(solvers.genres())


def test_importing_the_engine_loads_neither_django_nor_the_sat_solver():
    script = "import solvers, sys; print(*{name.split('.')[0] for name in sys.modules})"
    root = Path(solvers.__file__).parent.parent
    loaded = set(subprocess.check_output([sys.executable, "-c", script], cwd=root).decode().split())
    assert "solvers" in loaded
    assert not loaded & {"django", "competition", "pysat", "charset_normalizer"}
