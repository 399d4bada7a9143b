"""A screen on which a game is chosen by its picture: cards, and a panel for the chosen one."""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import ClassVar, Generic, NamedTuple, TypeVar

from pygame import Rect

from game.engine.actions import Action, Command, Direction, Hover, Scroll
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BODY, BUTTON, HEADING, STRONG, TITLE
from game.engine.narration import Role
from game.engine.scene import Prompt, Scene
from game.engine.theme import GOLD, TITLE_SHADOW, Colour, Theme
from game.engine.view import FrozenRect, View, centred, columns, cut_left, cut_top, frozen
from game.language import _
from scenes.sounds import Sound
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.cave import Scenery, dragon_on_hoard
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.hud import spoken_keys
from scenes.widgets.menu import Menu, RowLook
from scenes.widgets.panel import draw_panel
from scenes.widgets.shared_actions import go_back, is_back
from scenes.widgets.text_block import draw_text_block

# Heights in layout units.
_PADDING = 22
_NAME = 40
_RULE = 82
_CARD_NAME = 28


class ChooserAreas(NamedTuple):
    """The rectangles of a chooser."""

    title: Rect
    cards: tuple[FrozenRect, ...]
    panel: Rect
    """As high as it is for the card that has the most choices."""
    bubble: Rect
    scenery: Scenery


@lru_cache(maxsize=1)
def chooser_areas(
    view: View, count: int, across: int, choices_height: int, tallest_card: int
) -> ChooserAreas:
    """The areas for so many cards. The two heights are in layout units."""
    px, room = view.px, view.inset(view.content, 24, 12)
    panel_height = px(2 * _PADDING + _NAME + _RULE + choices_height)
    if view.tall:
        grid, below = cut_top(room, room.height - panel_height - px(14), px(14))
        panel, side = cut_left(below, min(px(560), below.width - px(216)), px(10))
        bubble, floor = cut_top(side, side.height - side.width)
    else:
        grid, side = cut_left(room, room.width - px(460), px(20))
        panel, below = cut_top(side, panel_height, px(8))
        below = below.move_to(height=min(below.height, px(200)), bottom=below.bottom + px(6))
        bubble, floor = cut_left(below, below.width - below.height)
    title, grid = cut_top(grid, px(62), px(4))
    down, gap = count // across, px(12)
    cards: list[FrozenRect] = []
    height = min((grid.height + gap) // down - gap, px(tallest_card))
    for _row in range(down):
        row, grid = cut_top(grid, height, gap)
        cards += map(frozen, columns(row, across, gap))
    return ChooserAreas(title, tuple(cards), panel, bubble, dragon_on_hoard(floor))


class CardLook(NamedTuple):
    """The colours of a card, and the thickness of its edge."""

    fill: Colour
    edge: Colour
    line: float
    ink: Colour
    quiet: Colour

    @classmethod
    def plain(cls, theme: Theme) -> "CardLook":
        """The look of a card that is not chosen."""
        return cls(theme.panel, theme.edge, 1.5, theme.text, theme.quiet)


def draw_card(
    canvas: Canvas, area: Rect, name: str, look: CardLook, *, below: int
) -> tuple[Rect, Rect]:
    """Draw a card with its name. Returns the room for its picture, and so many units below."""
    view = canvas.view
    canvas.box(area, look.fill, 14, look.edge, look.line)
    inside = view.inset(area, 11, 9)
    picture, words = cut_top(inside, inside.height - view.px(_CARD_NAME + below), view.px(2))
    label, rest = cut_top(words, view.px(_CARD_NAME))
    canvas.text(name, label, STRONG, look.ink, Align.CENTRE)
    return picture, rest


def draw_side_choice(canvas: Canvas, area: Rect, label: str, icon: str, look: RowLook) -> None:
    """Draw one of the panel's lesser choices, which leads to another page."""
    view = canvas.view
    canvas.box(area, look.fill, 10, None if look.fill else canvas.theme.edge)
    sign, words = cut_left(view.inset(area, 8, 0), view.px(28), view.px(6))
    canvas.figure(icons.stroke(icon, look.ink, 8), centred((view.px(24),) * 2, sign.center))
    with canvas.choice(focused=look.focused):
        canvas.text(label, words, BUTTON, look.ink)


class PanelMenu(Menu, ABC):
    """The choices that the panel has for one card."""

    @property
    @abstractmethod
    def plays(self) -> bool:
        """Whether the choice in focus starts a game."""

    @abstractmethod
    def uses_sideways(self, direction: Direction) -> bool:
        """Whether the menu uses this step left or right, which otherwise goes to the cards."""


MenuT = TypeVar("MenuT", bound=PanelMenu)


class ChooserScene(Scene, Generic[MenuT]):
    """The base of the two choosers. It moves the focus among the cards and to the panel."""

    _ACROSS: ClassVar[int]
    _menu: MenuT

    def __init__(self, context: SceneContext, backdrop: Backdrop) -> None:
        self._context = context
        self._backdrop = backdrop
        self._on_cards = False
        self._came_from_cards = False

    @abstractmethod
    def _turn(self, step: int, *, keeps_choice: bool = False) -> None:
        """Choose the card so many further on. The panel's focus may keep to its choice."""

    def handle(self, action: Action) -> None:
        match action:
            case Hover(point):
                self._backdrop.dragon.watching = point
            case Command.BACK if self._came_from_cards and not self._on_cards:
                self._on_cards = True
                self._context.play_sound(Sound.MENU_BACK)
            case _ if is_back(action):
                go_back(self._context)
            case Command.NEXT_PAGE | Command.PREVIOUS_PAGE:
                self._turn(
                    1 if action is Command.NEXT_PAGE else -1, keeps_choice=not self._on_cards
                )
            case Direction() if self._on_cards or (
                action.dx and not self._menu.uses_sideways(action)
            ):
                self._on_cards = True
                self._turn(action.dx + self._ACROSS * action.dy)
            case Command.CONFIRM | Command.NEXT if self._on_cards:
                self._on_cards, self._came_from_cards = False, True
                self._context.play_sound(Sound.MENU_CHOOSE)
            case Scroll() | Direction() | Command.CONFIRM | Command.NEXT | Command.PREVIOUS:
                self._focus_on_panel()
                self._menu.handle(action)

    def prompts(self) -> list[Prompt]:
        plays = not self._on_cards and self._menu.plays
        return [
            Prompt(Command.CONFIRM, _("Play") if plays else _("Choose")),
            Prompt(Command.BACK, _("Back")),
        ]

    def more_keys(self) -> list[Prompt]:
        return [Prompt(Command.NEXT_PAGE, _("Next card"))]

    def _focus_on_panel(self) -> None:
        self._on_cards = False

    def _card_look(self, theme: Theme, *, chosen: bool) -> CardLook:
        if not chosen:
            return CardLook.plain(theme)
        if self._on_cards:
            return CardLook(theme.accent, theme.cursor, 4, theme.on_accent, theme.on_accent)
        return CardLook(theme.raised, theme.cursor, 4, theme.heading, theme.quiet)

    def _draw_scenery(self, canvas: Canvas, areas: ChooserAreas, title: str) -> None:
        self._backdrop.draw(canvas, areas.scenery)
        canvas.text(title, areas.title, TITLE, GOLD, shadow=TITLE_SHADOW)

    def _draw_panel(self, canvas: Canvas, area: Rect, name: str, rule: str) -> None:
        px, inside = canvas.view.px, draw_panel(canvas, area)
        heading, rest = cut_top(inside.move(0, -px(4)), px(_NAME), px(2))
        words, choices = cut_top(rest, px(_RULE - 2), px(8))
        with canvas.spoken_as(Role.EXTRA if self._on_cards else Role.TEXT):
            canvas.text(name, heading, HEADING, canvas.theme.heading)
        draw_text_block(canvas, words, [(rule, BODY)])
        canvas.say(Role.TEXT, _("Left and right turn to the other games."))
        self._menu.draw(canvas, choices, has_focus=not self._on_cards)

    def _draw_tip(self, canvas: Canvas, areas: ChooserAreas, on_the_card: str) -> None:
        """Have the dragon speak of the choice in focus, or else of the card."""
        focused = None if self._on_cards else self._menu.focused
        tip = (focused and focused.tip) or on_the_card
        draw_bubble(canvas, DragonLine("", tip), areas.bubble, areas.scenery)
        if canvas.speaks:  # Confirming a card only leads to its panel, and plays nothing yet.
            canvas.say(Role.NEWS, spoken_keys(self._context, self.prompts()[:1]))
