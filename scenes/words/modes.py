"""The screen of modes, where a round of Words is chosen by its picture."""

from datetime import timedelta
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import SMALL
from game.engine.scene import Prompt
from game.engine.view import FrozenRect, tiles
from game.language import _, ngettext
from game.logic.languages import LANGUAGES
from game.logic.words.hard_mode import Difficulty
from game.logic.words.mode import LENGTHS, STANDARD_LENGTH, WordsMode
from game.logic.words.round import Round, Setup
from game.services.words import WordsService
from game.wording.games import progress_of
from game.wording.words import day_name, difficulty_name, how_played, letter_count, mode_name
from scenes import routes
from scenes.routes import Go, Route
from scenes.sounds import Sound
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.chooser import CardLook, ChooserScene, chooser_areas, draw_card
from scenes.widgets.menu import Row, cycled
from scenes.words.mode_panel import (
    ModeChoices,
    ModeMenu,
    Option,
    choices_height,
    fixed_option,
    option,
)
from scenes.words.mode_pictures import WEEK, Tile, day_tile, draw_mode_picture

_TALLEST_CARD = 340
_MOST_CHOICES = choices_height(options=3, starts=3)
_DAYS_SHOWN = 3 * WEEK
_PLAYS = (routes.PlayWords, routes.ContinueWords)


class ModesScene(ChooserScene[ModeMenu]):
    """A card for each mode, and a panel with the length, language and difficulty of a round.

    It opens on the mode that was played last, so that one press plays it again.
    """

    _ACROSS = 3

    def __init__(
        self, context: SceneContext, backdrop: Backdrop, go: Go, service: WordsService
    ) -> None:
        super().__init__(context, backdrop)
        self._go = go
        self._service = service
        self._chosen = service.mode
        self._unfinished = service.unfinished()
        self._dailies = service.dailies()
        self._choices = self._choices_now()
        self._menu = ModeMenu(context, lambda: self._choices, self._focus_on_panel)

    def handle(self, action: Action) -> None:
        if action is Command.HELP:
            difficulty = self._service.difficulty if self._chosen.may_be_hard else Difficulty.NORMAL
            self._go(routes.OpenAbout(routes.Topic.WORDS, self._chosen, difficulty))
        else:
            super().handle(action)
        self._choices = self._choices_now()

    def update(self, seconds: float) -> None:
        self._choices = self._choices_now()  # A click may have changed them, or midnight.

    def prompts(self) -> list[Prompt]:
        return [
            *super().prompts(),
            Prompt(Command.NEXT_PAGE, _("Next mode")),
            Prompt(Command.HELP, _("Help")),
            Prompt(Command.PASTE, _("Paste a code")),
        ]

    def draw(self, canvas: Canvas) -> None:
        view, chosen = canvas.view, self._chosen
        areas = chooser_areas(view, len(WordsMode), self._ACROSS, _MOST_CHOICES, _TALLEST_CARD)
        self._draw_scenery(canvas, areas, _("Words"))
        for mode, box in zip(WordsMode, areas.cards, strict=True):
            days = self._last_days() if mode is WordsMode.DAILY else ()
            texts = (mode_name(mode), _in_brief(mode), self._state(mode))
            look = self._card_look(canvas.theme, chosen=mode is chosen)
            with canvas.choice(focused=self._on_cards and mode is chosen):
                canvas.part(self._draw_card, box, self._setup(mode), days, texts, look)
        unused = view.px(_MOST_CHOICES - self._choices.height)
        panel = areas.panel.move_to(height=areas.panel.height - unused)
        day = [day_name(self._service.today())] if chosen is WordsMode.DAILY else []
        self._draw_panel(canvas, panel, ", ".join((mode_name(chosen), *day)), _rule(chosen))
        self._draw_tip(canvas, areas, _tip_for(chosen))

    def _draw_card(
        self,
        canvas: Canvas,
        box: FrozenRect,
        setup: Setup,
        days: tuple[Tile, ...],
        texts: tuple[str, str, str],
        look: CardLook,
    ) -> None:
        name, brief, state = texts
        picture, words = draw_card(canvas, Rect(box), name, look, below=52)
        draw_mode_picture(canvas, picture, setup, days)
        above, below = tiles(words, 1, 2)
        canvas.text(brief, above, SMALL, look.quiet, Align.CENTRE)
        canvas.text(state, below, SMALL, look.ink, Align.CENTRE)
        canvas.hotspot(Rect(box), partial(self._click_card, setup.mode))

    def _turn(self, step: int, *, keeps_choice: bool = False) -> None:
        self._chosen = cycled(list(WordsMode), self._chosen, step)
        self._choices = self._choices_now()
        self._menu.focus_on_start()
        self._context.play_sound(Sound.MENU_MOVE)

    def _click_card(self, mode: WordsMode) -> None:
        self._focus_on_panel()
        self._turn(list(WordsMode).index(mode) - list(WordsMode).index(self._chosen))

    def _setup(self, mode: WordsMode) -> Setup:
        length = STANDARD_LENGTH if mode is WordsMode.DAILY else self._service.length
        return Setup(mode, length, self._service.language.code)

    def _round(self, mode: WordsMode) -> Round | None:
        """The round that the mode would go on with, or today's daily however it stands."""
        if mode is WordsMode.DAILY:
            return self._dailies.get(self._service.today())
        if mode is WordsMode.CHALLENGE:  # A friend chose its length and language.
            return next((each for each in self._unfinished.values() if each.mode is mode), None)
        return self._unfinished.get(self._setup(mode))

    def _state(self, mode: WordsMode) -> str:
        played = self._round(mode)
        if played and played.over:
            return progress_of(played)
        if played:
            return _("In progress")
        return day_name(self._service.today()) if mode is WordsMode.DAILY else ""

    def _last_days(self) -> tuple[Tile, ...]:
        today = self._service.today()
        days = [today - timedelta(ago) for ago in reversed(range(_DAYS_SHOWN))]
        return tuple(day_tile(day, self._dailies.get(day)) for day in days)

    def _choices_now(self) -> ModeChoices:
        setup = self._setup(self._chosen)
        statistics = routes.OpenWordsStatistics(setup.mode, setup.language, setup.length)
        others = [
            Row(
                _("Teach me"),
                partial(self._go, routes.OpenGuidedRound()),
                tip=_("Play one round with me."),
                icon=icons.BOOK,
            ),
            Row(
                _("Statistics"),
                partial(self._go, statistics),
                tip=_("Your wins and streaks."),
                icon=icons.CHART,
            ),
        ]
        options = [self._length_option(), self._language_option(), self._difficulty_option()]
        return ModeChoices(options, self._starts(), others)

    def _length_option(self) -> Option:
        label, setup = _("Letters"), self._setup(self._chosen)
        if setup.mode is WordsMode.DAILY:
            return fixed_option(label, _("Always five"))
        if setup.mode is WordsMode.CHALLENGE:
            return fixed_option(label, _("As many as the word has"))

        def in_progress(length: int) -> bool:
            return setup._replace(length=length) in self._unfinished

        tip = _("Short words are the sly ones.")
        if any(map(in_progress, LENGTHS)):
            tip = _("A dot marks a round in progress.")
        names = {length: str(length) for length in LENGTHS}
        return option(label, tip, names, setup.length, self._service.choose_length, in_progress)

    def _language_option(self) -> Option:
        def choose(code: str) -> None:
            self._service.choose_language(code)
            self._dailies = self._service.dailies()

        names = {code: language.name for code, language in LANGUAGES.items()}
        tip = _("Only the words change, and not the menus.")
        return option(_("Language"), tip, names, self._service.language.code, choose)

    def _difficulty_option(self) -> Option:
        label, chosen = _("Difficulty"), self._service.difficulty
        if not self._chosen.may_be_hard:
            return fixed_option(label, _("Always normal"))
        tip = {
            Difficulty.NORMAL: _("Guess any word that I know."),
            Difficulty.HARD: _("Use every letter that you have found."),
            Difficulty.STRICT: _("Guess only words that could be the answer."),
        }[chosen]
        names = {each: difficulty_name(each) for each in Difficulty}
        return option(label, tip, names, chosen, self._service.choose_difficulty)

    def _starts(self) -> list[Row]:
        mode, length, language = setup = self._setup(self._chosen)
        played, new = self._round(mode), routes.PlayWords(mode, None, length, language)
        going_on = []
        if played:
            label = _("See the round") if played.over else _("Continue")
            detail = ", ".join((progress_of(played), *how_played(played)))
            going_on = [self._start(label, routes.ContinueWords(*played.setup), detail)]
        play = self._start(_("Play"), new, _size(setup))
        if mode is WordsMode.DAILY:
            past = self._start(_("Past days"), routes.OpenCalendar(), _("Catch up on any of them"))
            return [*(going_on or [play]), past]
        if mode is WordsMode.CHALLENGE:
            return [
                *going_on,
                self._start(_("Enter a code"), routes.EnterChallengeCode(), _("From a friend")),
                self._start(
                    _("Choose a word for a friend"), routes.MakeChallenge(), _("And send its code")
                ),
            ]
        anew = play._replace(label=_("New round"), tip=_("The other one will wait under Load."))
        return [*going_on, anew if played else play]

    def _start(self, label: str, route: Route, detail: str) -> Row:
        def start() -> None:
            self._service.choose_mode(self._chosen)
            self._go(route)

        return Row(label, start, detail, major=isinstance(route, _PLAYS))


def _size(setup: Setup) -> str:
    """For example: 6 letters, 7 guesses."""
    count = setup.mode.guesses(setup.length)
    if count is None:
        guesses = _("no limit on guesses")
    else:
        guesses = ngettext("{count} guess", "{count} guesses", count).format(count=count)
    return f"{letter_count(setup.length)}, {guesses}"


def _in_brief(mode: WordsMode) -> str:
    return {
        WordsMode.DAILY: _("One word a day"),
        WordsMode.FREE: _("As often as you like"),
        WordsMode.HYDRA2: _("Two words at once"),
        WordsMode.HYDRA4: _("Four words at once"),
        WordsMode.TRICKSTER: _("The word dodges"),
        WordsMode.CHALLENGE: _("A friend's word"),
    }[mode]


def _rule(mode: WordsMode) -> str:
    return {
        WordsMode.DAILY: _("One word a day, the same for everyone. Win each day for a streak."),
        WordsMode.FREE: _("Find the hidden word. Each guess shows which of its letters are right."),
        WordsMode.HYDRA2: _("Two boards hide two words, and every guess goes to both."),
        WordsMode.HYDRA4: _("Four boards hide four words, and every guess goes to all of them."),
        WordsMode.TRICKSTER: _("The word changes to dodge your guesses, until only one is left."),
        WordsMode.CHALLENGE: _("One of you chooses a word and sends its code. The other finds it."),
    }[mode]


def _tip_for(mode: WordsMode) -> str:
    return {
        WordsMode.DAILY: _("I hatch a new one at midnight."),
        WordsMode.FREE: _("My hoard of words is deep."),
        WordsMode.HYDRA2: _("Two heads are hungrier than one."),
        WordsMode.HYDRA4: _("Four heads, and they all snore."),
        WordsMode.TRICKSTER: _("I keep changing my word. Corner me."),
        WordsMode.CHALLENGE: _("Be kind. Or do not."),
    }[mode]
