"""`zmej sudoku report`: the stalls and mistakes of the game won last."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.commands.console import BadInput, Status
from game.language import _
from game.logic.sudoku.grid import Cell
from game.logic.sudoku.report import Report, report_of
from game.logic.sudoku.techniques.shortcuts import Plan
from game.logic.sudoku.ways_on import sightings_of, speeds_of, way_on
from game.storage.folder import DataFolder, ProblemKind, default_location
from game.storage.last_win import LastWinFile, Win
from game.storage.writer import BackgroundWriter
from game.wording import report as wording
from game.wording.files import problem_sentence
from game.wording.places import cell_name
from game.wording.steps import technique_name


def print_report(data_dir: Path | None, *, as_json: bool) -> Status:
    win = _last_win(DataFolder(data_dir or default_location()))
    report = report_of(win.game)
    plans = [way_on(report, stall) for stall in report.stalls]
    if as_json:
        print(json.dumps(_as_object(report, plans, win.usual)))
    else:
        print(*_lines(report, plans, win.usual), sep="\n")
    return Status.DONE


def _last_win(folder: DataFolder) -> Win:
    if win := LastWinFile(folder, BackgroundWriter()).peek():
        return win
    problem = next(folder.problems(), None)
    if problem is None:
        raise BadInput(_("No Sudoku has been won yet in {folder}.").format(folder=folder.path))
    if problem.kind is ProblemKind.DAMAGED:
        raise BadInput(_("{file} is damaged.").format(file=folder.path / problem.file))
    raise BadInput(problem_sentence(problem))


def _as_object(report: Report, plans: list[Plan], usual: int | None) -> dict[str, Any]:
    game, layout = report.game, report.game.board.layout

    def place(cell: Cell) -> list[int]:
        return [layout.row_of(cell) + 1, layout.column_of(cell) + 1]

    return {
        "seconds": game.seconds,
        "stalls": [
            {
                "seconds": round(stall.seconds),
                "cell": place(stall.cell),
                "technique": plan[0].step.technique.value if plan else None,
            }
            for stall, plan in zip(report.stalls, plans, strict=True)
        ],
        "mistakes": [
            {"cell": place(each.cell), "digit": each.digit, "seconds": round(each.seconds)}
            for each in report.mistakes
        ],
        "kind": game.kind.value if game.kind else None,
        "level": game.level.value if game.proved else None,
        "usual": usual,
        "complete": not (report.begins_late or report.ends_early),
    }


def _lines(report: Report, plans: list[Plan], usual: int | None) -> Iterator[str]:
    layout = report.game.board.layout
    yield wording.game_and_time(report.game)
    yield from filter(None, (wording.comparison(report, usual), wording.coverage(report)))
    yield ""
    for stall, plan in zip(report.stalls, plans, strict=True):
        title, cell = wording.moment_title(stall), cell_name(stall.cell, layout)
        yield f"{title} ({cell}). {wording.way_on_sentence(plan)}"
    for mistake in report.mistakes:
        yield f"{wording.moment_title(mistake)}. {wording.mistake_detail(mistake, layout)}"
    if not report.moments:
        yield _("No stalls and no mistakes")
    if speeds := speeds_of(sightings_of(report)):
        yield ""
        yield _("How fast you see them")
        for speed in speeds:
            name, count = technique_name(speed.technique), speed.found + speed.missed
            yield f"  {name} ×{count}: {wording.speed_value(speed)}"
