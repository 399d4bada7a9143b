"""The Hoard: a page for each shelf of things that gems buy, and one for the trophies."""

from datetime import date
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple, TypeAlias

from pygame import Rect

from game.engine.actions import Action, Command, Direction, Hover, Scroll
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BODY, BUTTON, HEADING, LARGE, SMALL, TITLE, Face, Font
from game.engine.looks import theme_in_force
from game.engine.narration import Role
from game.engine.scene import Prompt, Scene
from game.engine.theme import CAVE_QUIET, CAVE_TEXT, GOLD, TITLE_SHADOW, Colour, Theme
from game.engine.view import View, centred, cut_left, cut_top, frozen, square_in, tiles
from game.language import _, ngettext, pgettext
from game.logic.hoard.trophies import Trophy
from game.logic.hoard.wares import AlreadyOwned, RefusedPurchase, Shelf, TooFewGems, Ware, wares_on
from game.services.hoard import HoardService
from game.services.trophies import TrophyService
from game.wording.games import gem_count
from game.wording.hoard import Caption, trophy_caption, ware_caption
from game.wording.words import day_name, month_name
from scenes.menu import hoard_pictures
from scenes.sounds import Sound
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.cave import dragon_on_hoard
from scenes.widgets.backdrop.dragon import Mood
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.button import draw_button, draw_icon_button
from scenes.widgets.chooser import CardLook, draw_card
from scenes.widgets.dialog import confirm
from scenes.widgets.emblems import month_emblem, trophy_emblem
from scenes.widgets.gems import treasures_on_hoard
from scenes.widgets.panel import draw_panel
from scenes.widgets.shared_actions import go_back, is_back
from scenes.widgets.tabs import Tabs
from scenes.widgets.text_block import draw_text_block

Item: TypeAlias = Ware | Trophy | date
"""What a card shows. A date stands for the trophy of its month."""

_WARES_ACROSS = 3
_TROPHY_GRID = (6, 5)
_GEM = "trail/ruby"


class HoardAreas(NamedTuple):
    """The rectangles of the Hoard."""

    title: Rect
    cards: Rect
    """With the tabs along its top."""
    panel: Rect
    stage: Rect
    """Where the dragon stands when it, or its hoard, is what is being tried."""
    sample: Rect
    """Where anything else is tried, while the dragon stands on the `floor`."""
    bubble: Rect
    floor: Rect


@lru_cache(maxsize=1)
def hoard_areas(view: View) -> HoardAreas:
    px, room = view.px, view.inset(view.content, 24, 12)
    if view.tall:
        shelf, below = cut_top(room, room.height - px(430), px(16))
        side, stage = cut_left(below, below.width // 2, px(20))
        panel, corner = cut_top(side, px(270), px(8))
        sample = stage
    else:
        shelf, side = cut_left(room, room.width - px(460), px(24))
        panel, stage = cut_top(side, px(226), px(12))
        sample, corner = cut_top(stage, stage.height - px(156), px(6))
    title, cards = cut_top(shelf, px(62), px(6))
    bubble, floor = cut_left(corner, corner.width - min(corner.height, corner.width // 3))
    return HoardAreas(title, cards, panel, view.inset(stage, 14, 0), sample, bubble, floor)


class HoardScene(Scene):
    """Shows the wares and the trophies as cards, and the chosen one as it would look in play."""

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        service: HoardService,
        trophies: TrophyService,
    ) -> None:
        self._context = context
        self._backdrop = backdrop
        self._service = service
        self._purse = service.purse()
        trophies.grant_all()
        self._held, self._months = trophies.held(), trophies.months()
        self._pages: list[tuple[Item, ...]] = [*map(wares_on, Shelf), (*Trophy, *self._months)]
        self._chosen = [0] * len(self._pages)
        self._tabs = Tabs(context, _page_names)
        self._on_tabs = False

    @property
    def _items(self) -> tuple[Item, ...]:
        return self._pages[self._tabs.index]

    @property
    def _index(self) -> int:
        return self._chosen[self._tabs.index]

    @property
    def _item(self) -> Item:
        return self._items[self._index]

    @property
    def _grid(self) -> tuple[int, int]:
        """How many cards are in view, across and down."""
        if isinstance(self._item, Ware):
            return _WARES_ACROSS, ceil(len(self._items) / _WARES_ACROSS)
        return _TROPHY_GRID

    def on_top(self) -> None:
        self._purse = self._service.purse()

    def handle(self, action: Action) -> None:
        match action:
            case Hover(point):
                self._backdrop.dragon.watching = point
            case _ if is_back(action):
                go_back(self._context)
            case Command.NEXT_PAGE | Command.PREVIOUS_PAGE:
                self._tabs.handle(action)
            case Direction.LEFT | Direction.RIGHT if self._on_tabs:
                self._tabs.handle(action)
            case Direction.DOWN | Command.CONFIRM if self._on_tabs:
                self._choose(self._index)
            case Direction.UP if self._on_tabs or self._index < self._grid[0]:
                self._on_tabs = True
                self._context.play_sound(Sound.MENU_MOVE)
            case Direction():
                self._step(action.dx, action.dy)
            case Command.NEXT | Command.PREVIOUS:
                self._step(1 if action is Command.NEXT else -1, 0)
            case Scroll(rows, by_finger):
                self._step(0, rows * self._grid[1] if by_finger else rows)
            case Command.CONFIRM:
                self._use_or_buy()

    def prompts(self) -> list[Prompt]:
        offer = _("Choose") if self._on_tabs else self._action_label()
        return [
            *([Prompt(Command.CONFIRM, offer)] if offer else []),
            Prompt(Command.BACK, _("Back")),
            Prompt(Command.NEXT_PAGE, _("Next page")),
        ]

    def _step(self, right: int, down: int) -> None:
        across, last = self._grid[0], len(self._items) - 1
        rows = max(-(self._index // across), min(down, last // across - self._index // across))
        self._choose(
            min(last, self._index + across * rows) if down else (self._index + right) % (last + 1)
        )

    def _choose(self, index: int) -> None:
        self._chosen[self._tabs.index], self._on_tabs = index, False
        self._context.withdraw_refusal()
        self._context.play_sound(Sound.MENU_MOVE)

    def _action_label(self) -> str:
        """What choosing the card does. Empty if it does nothing."""
        ware = self._item
        if not isinstance(ware, Ware):
            return ""
        if not self._purse.owns(ware):
            return _("Buy")
        if ware.shelf is Shelf.TREASURES:
            return _("Put away") if self._service.in_use(ware) else _("Set out")
        return "" if self._service.in_use(ware) else pgettext("ware", "Use")

    def _use_or_buy(self) -> None:
        ware = self._item
        if not isinstance(ware, Ware):
            return
        self._purse = self._service.purse()  # Another window may have earned or spent some.
        if self._purse.owns(ware):
            self._context.play_sound(Sound.MENU_CHOOSE)
            self._service.use_or_put_away(ware)
        elif self._purse.lacks_for(ware):
            self._refuse(self._shortfall(ware))
        else:
            self._context.play_sound(Sound.MENU_CHOOSE)
            left = _("Gems left afterwards: {count}").format(count=self._purse.balance - ware.price)
            name, buy = ware_caption(ware).name, partial(self._buy, ware)
            confirm(self._context, name, left, _buy_label(ware), buy)

    def _buy(self, ware: Ware) -> None:
        try:
            self._service.buy(ware)
        except AlreadyOwned:
            self._service.use(ware)
        except TooFewGems:
            self._refuse(_("Those gems have just been spent in another window."))
        except RefusedPurchase:
            self._refuse(_("The purchase could not be saved, so your gems are still yours."))
        else:
            self._context.play_sound(Sound.SUCCESS)
            self._backdrop.dragon.react(Mood.PLEASED)
        self._purse = self._service.purse()

    def _refuse(self, reason: str) -> None:
        self._context.play_sound(Sound.REFUSAL)
        self._context.refuse(reason)

    def _shortfall(self, ware: Ware) -> str:
        count = self._purse.lacks_for(ware)
        words = ngettext("You need {count} more gem", "You need {count} more gems", count)
        return words.format(count=count)

    def _theme_with(self, ware: Ware) -> Theme:
        return theme_in_force(self._service.settings_with(ware))

    def draw(self, canvas: Canvas) -> None:
        areas, item = hoard_areas(canvas.view), self._item
        if isinstance(item, Ware) and item.shelf in (Shelf.TREASURES, Shelf.DRAGONS):
            self._draw_stage(canvas, areas.stage, item)
        else:
            self._draw_sample(canvas, areas, item)
        self._draw_title(canvas, areas.title)
        grid = self._tabs.draw(canvas, areas.cards)
        if self._on_tabs:
            strip = areas.cards.move_to(height=grid.top - areas.cards.top - canvas.view.px(16))
            canvas.box(canvas.view.inset(strip, -6, -6), None, 14, GOLD, line=3)
            canvas.say(Role.FOCUS, _("The tabs. Left and right turn them."))
        self._draw_cards(canvas, grid)
        self._draw_panel(canvas, areas.panel, item)

    def _draw_stage(self, canvas: Canvas, area: Rect, ware: Ware) -> None:
        """Draw the dragon on its hoard as the lair would have them."""
        scenery, tried = dragon_on_hoard(area), self._service.settings_with(ware)
        self._backdrop.tried_colours = tried.dragon
        self._backdrop.draw(canvas, scenery)
        # Drawn over the cave and not into it, which would be painted anew for each treasure.
        for image, box in treasures_on_hoard(Rect(scenery.props[0][1]), tried.treasures):
            canvas.art(f"treasures/{image.stem}", Rect(box))

    def _draw_sample(self, canvas: Canvas, areas: HoardAreas, item: Item) -> None:
        scenery, self._backdrop.tried_colours = dragon_on_hoard(areas.floor), ""
        self._backdrop.draw(canvas, scenery)
        if isinstance(item, Ware):
            is_board = item.shelf is Shelf.BOARDS
            draw = (
                hoard_pictures.draw_sample_board if is_board else hoard_pictures.draw_sample_round
            )
            canvas.part_in(self._theme_with(item), draw, frozen(areas.sample))
            line = _("Win gems in the daily puzzles, on the Trail and in drills.")
        else:
            self._draw_emblem(canvas, areas.sample.scale_by(0.8), item, CAVE_QUIET)
            line = _("No gem buys these. You hold {held} of {count}.").format(
                held=len(self._held), count=len(Trophy)
            )
        draw_bubble(canvas, DragonLine("", line), areas.bubble, scenery)

    def _draw_title(self, canvas: Canvas, area: Rect) -> None:
        view = canvas.view
        words, close = cut_left(area, area.width - view.px(44), 0)
        canvas.text(_("The hoard"), words, TITLE, GOLD, shadow=TITLE_SHADOW)
        draw_icon_button(canvas, close, icons.CROSS, CAVE_QUIET, partial(go_back, self._context))
        words.width -= view.px(16)
        with canvas.spoken_as(None):
            count = canvas.text(str(self._purse.balance), words, LARGE, CAVE_TEXT, Align.RIGHT)
        canvas.say(Role.TEXT, _("You have {gems}.").format(gems=gem_count(self._purse.balance)))
        canvas.art(_GEM, centred((view.px(36),) * 2, (count.left - view.px(26), count.centery)))

    def _draw_cards(self, canvas: Canvas, area: Rect) -> None:
        """Draw the screenful of cards that has the chosen one."""
        view, theme, (across, down) = canvas.view, canvas.theme, self._grid
        screen, screens = self._index // (across * down), ceil(len(self._items) / (across * down))
        if screens > 1:
            area, footer = cut_top(area, area.height - view.px(30))
            with canvas.spoken_as(None):
                canvas.text(f"{screen + 1} / {screens}", footer, SMALL, CAVE_QUIET, Align.CENTRE)
        shown = list(enumerate(self._items))[screen * across * down :]
        for (index, item), place in zip(
            shown, tiles(area, across, down, view.px(10)), strict=False
        ):
            look = CardLook.plain(theme)
            if index == self._index:
                line = 2 if self._on_tabs else 5
                look = CardLook(theme.raised, theme.cursor, line, theme.heading, theme.text)
            with canvas.spoken_as(None):
                if isinstance(item, Ware):
                    self._draw_ware(canvas, place, item, look)
                else:
                    canvas.box(place, look.fill, 14, look.edge, look.line)
                    self._draw_emblem(canvas, view.inset(place, 10, 10), item, theme.quiet)
            if canvas.speaks:
                self._say_card(canvas, item, focused=index == self._index and not self._on_tabs)
            canvas.hotspot(place, partial(self._choose, index))

    def _say_card(self, canvas: Canvas, item: Item, *, focused: bool) -> None:
        status = self._status(item)
        if isinstance(item, Ware) and not self._purse.owns(item):
            status = gem_count(item.price)
        canvas.say(Role.FOCUS if focused else Role.EXTRA, _caption(item).name, status)
        if focused:
            canvas.say(Role.FOCUS, _caption(item).sentence)

    def _draw_ware(self, canvas: Canvas, area: Rect, ware: Ware, look: CardLook) -> None:
        picture, below = draw_card(canvas, area, ware_caption(ware).name, look, below=24)
        small, dragon = hoard_pictures.draw_small, self._backdrop.dragon_art
        canvas.part_in(self._theme_with(ware), small, frozen(picture), ware, dragon)
        owned, side = self._purse.owns(ware), canvas.view.px(20)
        has_sign = not owned or self._service.in_use(ware)
        words = below.move(side * 2 // 3 * has_sign, 0)
        status = self._status(ware) if owned else str(ware.price)
        written = canvas.text(status, words, SMALL, look.quiet, Align.CENTRE)
        sign = centred((side, side), (written.left - side * 3 // 4, written.centery))
        if not owned:
            canvas.art(_GEM, sign)
        elif has_sign:
            canvas.figure(icons.stroke(icons.TICK, look.ink), sign)

    def _draw_emblem(self, canvas: Canvas, area: Rect, item: Trophy | date, quiet: Colour) -> None:
        square = square_in(area)
        if isinstance(item, Trophy):
            canvas.figure(trophy_emblem(item, None if item in self._held else quiet), square)
            return
        full = self._months[item]
        canvas.figure(month_emblem(None if full else quiet), square)
        font, leaf = Font(Face.BOLD, round(square.height * 0.27)), square.move(0, square.h // 25)
        with canvas.spoken_as(None):
            canvas.text(str(item.month), leaf, font, CAVE_TEXT if full else quiet, Align.CENTRE)

    def _draw_panel(self, canvas: Canvas, area: Rect, item: Item) -> None:
        px, theme, caption = canvas.view.px, canvas.theme, _caption(item)
        name, rest = cut_top(draw_panel(canvas, area), px(38), px(4))
        words, foot = cut_top(rest, rest.height - px(48), px(4))
        with canvas.spoken_as(None):
            canvas.text(caption.name, name, HEADING, theme.heading)
            draw_text_block(canvas, words, [(caption.sentence, BODY)])
        if not isinstance(item, Ware) or not self._action_label():
            with canvas.spoken_as(None):
                canvas.text(self._status(item), foot, BUTTON, theme.quiet)
        elif self._purse.owns(item):
            draw_button(canvas, foot, self._action_label(), self._use_or_buy, lit=True)
        elif self._purse.lacks_for(item):
            draw_button(canvas, foot, self._shortfall(item), self._use_or_buy, dim=True)
        else:
            draw_button(canvas, foot, _buy_label(item), self._use_or_buy, lit=True)

    def _status(self, item: Item) -> str:
        """How a trophy, or a ware that is owned, stands."""
        if isinstance(item, Ware):
            if not self._service.in_use(item):
                return pgettext("ware", "Yours")
            return _("In the lair") if item.shelf is Shelf.TREASURES else _("In use")
        if isinstance(item, Trophy) and (day := self._held.get(item)):
            return _("Earned on {day}").format(day=f"{day_name(day)} {day.year}")
        full = isinstance(item, date) and self._months[item]
        return pgettext("trophy", "Earned") if full else _("Not earned yet")


def _page_names() -> list[str]:
    return [_("Boards"), _("Tiles"), _("Treasures"), pgettext("shelf", "Dragon"), _("Trophies")]


def _buy_label(ware: Ware) -> str:
    words = ngettext("Buy for {count} gem", "Buy for {count} gems", ware.price)
    return words.format(count=ware.price)


def _caption(item: Item) -> Caption:
    if isinstance(item, date):
        name = f"{month_name(item.month).capitalize()} {item.year}"
        return Caption(
            name, _("Win a daily of every day of the month. The calendar has past days.")
        )
    return ware_caption(item) if isinstance(item, Ware) else trophy_caption(item)
