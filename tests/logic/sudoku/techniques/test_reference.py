import pytest

from tools.benchmark import reference
from tools.benchmark.sudoku import rated_figures


@pytest.mark.reference
@pytest.mark.skipif(not reference.DATA.is_dir(), reason="../shared/data is missing")
def test_rated_puzzles_are_solved_soundly_and_ranked_alike():
    """On every second puzzle up to 8.4. The benchmark takes the whole file."""
    cases = [case for case in reference.rated_puzzles() if case.rating <= 8.4][::2]
    assert [str(figure) for figure in rated_figures(cases) if not figure.met] == []
