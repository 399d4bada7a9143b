"""Every colour of the interface, by what it is for. The cave is the same in each theme."""

from typing import NamedTuple, TypeAlias

from game.settings import ThemeName

Colour: TypeAlias = str
"""As `#rrggbb`, or `#rrggbbaa`."""

NIGHT = "#171226"
BAR = "#0d0a18"
GOLD = "#f4b942"
INK = "#2a1d1a"
CAVE_TEXT = "#f8ecd0"
CAVE_QUIET = "#c4bade"
TITLE_SHADOW = "#5e1428"
FIRE = ("#d8432e", "#f58a34", "#ffdf6b")
"""From a flame's edge to its heart."""
SMOKE = "#8f86a8"
SWEAT = "#bfe6fa"


class Frame(NamedTuple):
    """The frame of a Sudoku board."""

    pattern: str = "scales"
    ground: Colour = "#7d1c2c"
    ornament: Colour = "#c8503f"
    rim: Colour = GOLD


class Theme(NamedTuple):
    """The colours that differ between themes. The defaults are the dark one."""

    panel: Colour = "#2a2140"
    edge: Colour = "#54467a"
    raised: Colour = "#372c54"
    text: Colour = "#f8ecd0"
    quiet: Colour = "#b9aed6"
    heading: Colour = GOLD
    accent: Colour = GOLD
    on_accent: Colour = INK
    cursor: Colour = GOLD
    second_accent: Colour = "#6cc3f0"
    bubble: Colour = "#f6ead0"
    on_bubble: Colour = INK

    key: Colour = "#584a82"
    on_key: Colour = "#f8ecd0"
    spent_key: Colour = "#1d1730"
    on_spent_key: Colour = "#9a90b8"
    positioned: Colour = GOLD
    guessed: Colour = "#6cc3f0"
    on_mark: Colour = INK
    incorrect: Colour = "#3a3550"
    on_incorrect: Colour = "#f8ecd0"

    paper: Colour = "#f6ead0"
    rule: Colour = "#c9b48c"
    ink: Colour = INK
    pen: Colour = "#1d4f9c"
    note: Colour = "#5c4a3a"
    house: Colour = "#eadbb8"
    same_digit: Colour = "#bfdff0"
    hint: Colour = "#ffe14d"
    lit: Colour = "#dcebc0"
    lit_edge: Colour = "#2c7a3c"
    veil: Colour = "#f6ead058"
    """Lies over the cells that a step or a lesson is not about."""
    link: Colour = "#8a2bb5"
    clash: Colour = "#f9cfc4"
    on_clash: Colour = "#b3202a"

    regions: tuple[Colour, ...] = ("#f7d9b8", "#dde8c2", "#e8dae8", "#d6e6dc")
    no_region: Colour = "#d9d3c8"
    extra_house: Colour = "#e2d5ee"
    extra_house_edge: Colour = "#8665b5"
    reached: Colour = "#e2d0f0"
    """A cell that the cursor sees by a knight's or a king's move."""
    cage: Colour = "#85705a"
    lit_cage: Colour = "#fde9a6"
    tube: Colour = "#f3c4ab"
    tube_rim: Colour = "#b0573c"
    arrow: Colour = "#786c8a"
    arrow_band: Colour = "#dccfe8"
    white_dot: Colour = "#ffffff"

    frame: Frame = Frame()
    tiles: str = "plain"
    """The name of the style of a Words board's tiles."""
    dragon: str = "ember"
    """The name of the dragon's colours."""


THEMES = {
    ThemeName.DARK: Theme(),
    ThemeName.LIGHT: Theme(
        panel="#fbf4e4",
        edge="#b39c70",
        raised="#efe2c4",
        text=INK,
        quiet="#665442",
        heading="#9a2b22",
        cursor="#e0561c",
        bubble="#fffdf6",
        key="#f3e9d2",
        on_key=INK,
        spent_key="#3a3550",
        on_spent_key="#c4bade",
        incorrect="#56516b",
        paper="#fffdf8",
        veil="#fffdf860",
        rule="#cfc5b0",
        house="#f1ebdb",
        same_digit="#cfe8f7",
        regions=("#fde8d0", "#e7f2d5", "#f1e6f5", "#dff1ea"),
        no_region="#e4e1db",
        extra_house="#ebe1f7",
        reached="#eadcf8",
        lit_cage="#fff1bd",
        tube="#f9d3c0",
        arrow_band="#e4daf3",
    ),
    ThemeName.CONTRAST: Theme(
        panel="#000000",
        edge="#ffffff",
        raised="#1c1c1c",
        text="#ffffff",
        quiet="#e4e4e4",
        heading="#ffd400",
        accent="#ffd400",
        on_accent="#000000",
        second_accent="#5fd0ff",
        bubble="#ffffff",
        on_bubble="#000000",
        key="#ffffff",
        on_key="#000000",
        spent_key="#000000",
        on_spent_key="#b4b4b4",
        positioned="#ffc400",
        guessed="#5fd0ff",
        on_mark="#000000",
        incorrect="#3c3c3c",
        on_incorrect="#ffffff",
        paper="#ffffff",
        veil="#ffffff40",
        rule="#666666",
        ink="#000000",
        pen="#0030b0",
        note="#222222",
        house="#e4e4e4",
        same_digit="#a9dcff",
        hint="#ffe600",
        clash="#ffd9d4",
        on_clash="#960010",
        regions=("#ffe6c7", "#e0f5cc", "#f0e0fa", "#d6f5ee"),
        no_region="#d0d0d0",
        extra_house="#e8dbff",
        extra_house_edge="#5b2ca8",
        reached="#e8d4ff",
        cage="#000000",
        lit_cage="#fff3a8",
        tube="#ffd9c2",
        tube_rim="#8a2c00",
        arrow="#6a3fb0",
        arrow_band="#e2d2ff",
    ),
}
