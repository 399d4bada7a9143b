"""The solver, which finds and counts solutions by search, for any layout.

`cover` holds the grid as one big integer, in which singles are found all at once. `search` guesses
where they end. Before each guess `narrowing` applies the pair rules and the `sums`.
"""

from game.logic.sudoku.solver.search import (
    NoSolution,
    SearchStopped,
    SeveralSolutions,
    ShouldStop,
    solutions,
    solve,
)

__all__ = ["NoSolution", "SearchStopped", "SeveralSolutions", "ShouldStop", "solutions", "solve"]
