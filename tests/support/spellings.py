"""The ways in which programs and people write a puzzle down, for the reader's tests.

Each takes the givens, and the game so far, as 81 characters with dots for the empty cells.
"""

import json
import re
from string import ascii_lowercase, digits


def rows(line):
    return [line[start : start + 9] for start in range(0, 81, 9)]


def numbers(line, blank=0):
    return [[blank if cell == "." else int(cell) for cell in row] for row in rows(line)]


def grid(line, row="{cells}", between="", blank="."):
    """A line for each row. `row` may use its `number`, `index` and `letter`."""
    return "\n".join(
        row.format(
            cells=between.join(blank if cell == "." else cell for cell in cells),
            index=index,
            number=index + 1,
            letter="ABCDEFGHI"[index],
        )
        for index, cells in enumerate(rows(line))
    )


def boxed(line, between=" ", bar=" | ", rule="------+-------+------", row="{}"):
    lines = [
        row.format(bar.join(between.join(cells[start : start + 3]) for start in (0, 3, 6)))
        for cells in rows(line)
    ]
    return "\n".join([*lines[:3], rule, *lines[3:6], rule, *lines[6:]])


def framed(line):
    inside = boxed(line, "", "|", " |---+---+---|", " |{}|")
    return f" *-----------*\n{inside}\n *-----------*"


def entries(givens, so_far):
    return [(cell, int(so_far[cell])) for cell in range(81) if so_far[cell] != givens[cell]]


def solo_description(line):
    def run(dots):
        whole, rest = divmod(len(dots[0]), 26)
        return "z" * whole + (ascii_lowercase[rest - 1] if rest else "")

    return re.sub(r"\.+", run, re.sub(r"(?<=\d)(?=\d)", "_", line))


def solo_save(givens, moves, position=None, params="3x3", game="Solo"):
    records = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", "1"),
        ("GAME", game),
        ("PARAMS", "2x2"),
        ("CPARAMS", params),
        ("SEED", "123456789012345"),
        ("DESC", solo_description(givens)),
        ("AUXINFO", "0123456789" * 32),
        ("NSTATES", str(len(moves) + 1)),
        ("STATEPOS", str(position or len(moves) + 1)),
        *(move if isinstance(move, tuple) else ("MOVE", move) for move in moves),
    ]
    return "\n".join(f"{key:8}:{len(value)}:{value}" for key, value in records)


def sudokuwiki(states, header="S9B"):
    base_36 = digits + ascii_lowercase
    packed = "".join(base_36[state // 36] + base_36[state % 36] for state in states)
    return f"https://www.sudokuwiki.org/sudoku.htm?bd={header}{packed}"


def ipuz(givens, kind="sudoku", **more):
    document = {"version": "http://ipuz.org/v2", "kind": [f"http://ipuz.org/{kind}#1"]}
    return json.dumps(document | {"puzzle": numbers(givens)} | more)


def ksudoku(givens, events="", graph='order="9" type="sudoku" specific-type="Plain"'):
    columns = "".join(givens[column::9] for column in range(9))
    values = columns.translate(str.maketrans(".123456789", "_bcdefghij"))
    return (
        f"<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle><graph {graph}/><values>{values}</values>"
        f"</puzzle><history>{events}</history></game></ksudoku>"
    )


def _marked(givens, so_far, mark):
    pairs = zip(givens, so_far, strict=True)
    return [given if given == cell else mark + cell for given, cell in pairs]


def _sdx(givens, so_far):
    words = ["123" if word == "." else word for word in _marked(givens, so_far, "u")]
    return "\n".join(" ".join(row) for row in rows(words))


def _pencil_marks(so_far):
    return "\n".join(
        " | " + " ".join(f"{cell.replace('.', '1289'):6}" for cell in row) + "|"
        for row in rows(so_far)
    )


def _sudokuwiki(givens, so_far):
    states = dict(enumerate(map(int, givens.replace(".", "0"))))
    return sudokuwiki((states | {cell: 9 + n for cell, n in entries(givens, so_far)}).values())


GIVENS_ONLY = {
    "line": lambda line: line,
    "line of zeros": lambda line: line.replace(".", "0"),
    "line of question marks": lambda line: line.replace(".", "?"),
    "line of o": lambda line: line.replace(".", "o"),
    "named line of X": lambda line: f"Easy,{line.replace('.', 'X')},1.5",
    "line of spaces": lambda line: line.replace(".", " "),
    "line of hashes": lambda line: line.replace(".", "#"),
    "name with a hash": lambda line: f"Sudoku #2,{line}",
    "name that begins with a hash": lambda line: f"#2 {line}",
    "named line with spaces": lambda line: f"Monday: {' '.join(line)}",
    "link": lambda line: f"https://example.org/?p={line}",
    "grid": grid,
    "grid of question marks": lambda line: grid(line, blank="?"),
    "grid of O": lambda line: grid(line, between=" ", blank="O"),
    "grid with dots between": lambda line: grid(line, between=".", blank="0"),
    "boxes": boxed,
    "quoted reply": lambda line: re.sub("(?m)^", "> > ", boxed(line)),
    "spaces": lambda line: grid(line, blank=" "),
    "spaces in boxes": lambda line: boxed(line.replace(".", " ")),
    "named rows": lambda line: grid(line, "line[{number}] = {cells};", blank="0"),
    "rows with a word": lambda line: grid(line, "Row {number}: {cells}", " "),
    "rows with a remark": lambda line: grid(line, "{cells} is row {letter}"),
    "numbered rows": lambda line: grid(line, "{number}. {cells}", " "),
    "lettered rows": lambda line: "  1 2 3 4 5 6 7 8 9\n" + grid(line, "{letter} {cells}", " "),
    "sheet": lambda line: grid(line, between=";", blank=""),
    "sheet of question marks": lambda line: grid(line, between=",", blank="?"),
    "sheet with letters": lambda line: (
        ",A,B,C,D,E,F,G,H,I\n" + grid(line, "{number},{cells}", ",", "")
    ),
    "sheet with lettered rows": lambda line: (
        "\t1\t2\t3\t4\t5\t6\t7\t8\t9\n" + grid(line, "{letter}\t{cells}", "\t", "")
    ),
    "sheet numbered from zero": lambda line: (
        ",0,1,2,3,4,5,6,7,8\n" + grid(line, "{index},{cells}", ",", "0")
    ),
    "table with labels": lambda line: (
        "| |1|2|3|4|5|6|7|8|9|\n"
        + "|---" * 10
        + "|\n"
        + grid(line, "| {letter} | {cells} |", " | ", " ")
    ),
    "JSON": lambda line: json.dumps({"at": "2026-12-25T10:00:00.000000+00:00", "a": numbers(line)}),
    "JSON with a cell a line": lambda line: json.dumps(numbers(line, None), indent=1),
    "JSON of strings": lambda line: json.dumps([list(row) for row in rows(line)]),
    "JSON of rows": lambda line: json.dumps({"rows": rows(line)}),
    "JSON in one list": lambda line: json.dumps(
        [cell for row in numbers(line, "") for cell in row]
    ),
    "Python": lambda line: f"board = np.array({numbers(line, None)})  # Monday's",
    "Python tuples": lambda line: f"board = {tuple(map(tuple, numbers(line)))}",
    "C": lambda line: "int grid[9][9] = {" + grid(line, "{{{cells}}},", ",", "0") + "};",
    "Solo ID": lambda line: f"3x3:{solo_description(line)}",
    "Solo link": lambda line: f"https://example.org/solo.html#3x3%3A{solo_description(line)}",
}

WITH_PROGRESS = {
    "sdk": lambda givens, so_far: f"[Puzzle]\n{grid(givens)}\n[State]\n{grid(so_far)}",
    "sdx": _sdx,
    "HoDoKu": lambda givens, so_far: f":0000:x:{''.join(_marked(givens, so_far, '+'))}:::",
    "Simple Sudoku's file": lambda givens, so_far: (
        f"{framed(givens)}\n\n"
        + "\n".join(f"I{cell:02}{digit}" for cell, digit in entries(givens, so_far))
    ),
    "Simple Sudoku's clipboard": lambda givens, so_far: "\n\n".join(
        [framed(givens), framed(so_far), _pencil_marks(so_far)]
    ),
    "Solo save": lambda givens, so_far: solo_save(
        givens, [f"R{cell % 9},{cell // 9},{digit}" for cell, digit in entries(givens, so_far)]
    ),
    "SudokuWiki": _sudokuwiki,
    "ipuz": lambda givens, so_far: ipuz(givens, saved=numbers(so_far)),
    "wrapped ipuz": lambda givens, so_far: f"ipuz({ipuz(givens, saved=numbers(so_far, ''))})",
    "JSON": lambda givens, so_far: json.dumps({"board": numbers(so_far), "puzzle": givens}),
    "Python": lambda givens, so_far: f"start = {numbers(givens)}\ncurrent = {numbers(so_far)}",
    "table": lambda givens, so_far: f"Monday,{givens},{so_far}",
    "letter": lambda givens, so_far: f"{boxed(givens)}\n\nSo far I have:\n\n{boxed(so_far)}",
}
