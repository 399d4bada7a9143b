"""Reading the Trail's stops, exercises and riddles off the screen, and editing its map."""

import json
import re
import shutil
from functools import cache

from game.assets import ASSETS
from game.content.riddles import riddles
from game.logic.sudoku.techniques.engine import steps_of
from game.logic.trail.riddles import RiddleKind
from game.wording.trail import region_name, stop_title
from scenes.trail.map_file import read as read_map
from tests.support.sudoku import read_board
from tests.support.words import read_row, read_rows


@cache
def stops():
    """The stops of the bundled map, by name."""
    return read_map().trail.stops


def main_stops():
    return read_map().trail.main_stops


def current_stop(player):
    """The stop that the card and the region's sign name."""
    texts = set(player.texts)
    (stop,) = (s for s in stops().values() if {stop_title(s), region_name(s.region)} <= texts)
    return stop


def pass_trials(player, *names):
    """Put these stops on record as finished, as an earlier release would have."""
    visit = {"part": "see", "done": 0, "slips": 0, "game_id": "", "gems": 2, "gem": "ruby"}
    player.data_dir.mkdir(exist_ok=True)
    document = {"version": 1, "records": dict.fromkeys(names, visit)}
    (player.data_dir / "trail.json").write_text(json.dumps(document), encoding="utf-8")


def skip_lesson(player):
    while player.top == "LessonScene":
        player.press("return")


def deductions(player, technique):
    """Each cell and digit that the technique places or removes on the board that is showing."""
    steps = steps_of(technique, read_board(player).position)
    return [change for step in steps for change in (*step.place, *step.remove)]


def riddle_answer(player):
    """The answer of the bundled riddle whose options, or else whose clues, are showing."""
    texts = {text.lower() for text in player.texts}
    answers = {r.answer for r in riddles("en", RiddleKind.TWINS) if texts.issuperset(r.options)}
    if not answers:
        guesses, _typed = read_rows(player)
        shown = [read_row(player, row) for row in range(len(guesses))]
        typed_kinds = (RiddleKind.LAST_WORD, RiddleKind.DOUBLES)
        answers = {
            r.answer for kind in typed_kinds for r in riddles("en", kind) if _rows(r) == shown
        }
    (answer,) = answers
    return answer


def _rows(riddle):
    return [(clue.guess, "".join(mark.initial for mark in clue.marks)) for clue in riddle.clues]


def edited_map(folder, old, new):
    """The path of a copy of the bundled map, in which a pattern is replaced once."""
    for part in ("maps", "art"):
        shutil.copytree(ASSETS / part, folder / part)
    path = folder / "maps" / "trail.tmx"
    text, count = re.subn(old, new, path.read_text(encoding="utf-8"), count=1, flags=re.DOTALL)
    assert count
    path.write_text(text, encoding="utf-8")
    return path


def map_with_a_new_stop(folder, dx, dy):
    """The path of a map with a lesson on the XYZ-Wing, this far from the first stop."""
    x, y = stops()["rules"].place
    properties = {"kind": "lesson", "technique": "xyz-wing", "region": "Isle", "gem": "ruby"}
    added = (
        f'<object id="9001" name="new" class="stop" x="{x + dx}" y="{y + dy}"><properties>'
        + "".join(f'<property name="{key}" value="{value}"/>' for key, value in properties.items())
        + f'</properties><point/></object><object id="9002" class="path" x="{x}" y="{y}">'
        # A path need only end near its stop.
        + f'<polyline points="0,0 {dx + 9},{dy + 10}"/></object>'
    )
    return edited_map(folder, r"</objectgroup>\s*</map>", f"{added}</objectgroup></map>")
