"""A trial as it is seen: the hatchling and the opponent in the dragon's place, and closed cells."""

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.tween import LONG_AGO, arc, shake, wave
from game.engine.view import View, frozen
from game.language import _
from game.logic.sudoku.board import Board, IllegalMove, Move, Place
from game.logic.sudoku.game import wrong_entries
from game.logic.sudoku.grid import Cell
from game.logic.trail.story import Story
from game.logic.trail.twists import Pecked, Thwarted, closed_cells
from game.services.story import TrialSession
from scenes.sounds import Sound
from scenes.trail.figures import call_out, draw_figure, hero_art, is_mouth_open, standing
from scenes.widgets.backdrop import fire
from scenes.widgets.backdrop.backdrop import Backdrop, BackdropArt
from scenes.widgets.backdrop.cave import Scenery
from scenes.widgets.backdrop.dragon import Mood
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.sudoku.areas import BoardGeometry, SudokuAreas, sudoku_areas

_LONGER_BUBBLE = 34
_HOP_SECONDS, _REEL_SECONDS, _FLAME_SECONDS = 0.35, 0.9, 0.5


class TrialStage(Backdrop):
    """The backdrop of a trial, and its `Opponent`. The hatchling says what the dragon would."""

    def __init__(
        self,
        art: BackdropArt,
        land: Backdrop,
        context: SceneContext,
        session: TrialSession,
        story: Story,
        stage: int,
    ) -> None:
        super().__init__(art, context.clock)
        self.region = land.region
        self._land = land
        self._context = context
        self._session = session
        self._trial = session.trial
        self._character = story.characters[self._trial.opponent]
        self._opponent_art = story.art_of(self._trial.opponent)
        self._hero_art = hero_art(stage)
        self._remark: tuple[Board, str] | None = None
        """What was said about a board, which holds for as long as that board does."""
        self._spoke_at = context.clock.now
        self._rounds_won = self._trial.rounds_won(session.board)
        self._struck_at = LONG_AGO

    @property
    def name(self) -> str:
        return _(self._character.name)

    @property
    def rules(self) -> list[str]:
        return [_(each.rule) for each in self._trial.rounds]

    @property
    def closed_cells(self) -> frozenset[Cell]:
        return closed_cells(self._session.round.twist, self._session.game)

    def on_move(self, move: Move) -> None:
        board = self._session.board
        if isinstance(move, Place) and move.cell in wrong_entries(board):
            self._make_remark(self._trial.gloat)

    def on_refusal(self, refusal: IllegalMove) -> bool:
        if isinstance(refusal, Thwarted):
            self._context.play_sound(Sound.CLASH if isinstance(refusal, Pecked) else Sound.REFUSAL)
            self._make_remark(self._session.round.refusal)
        return isinstance(refusal, Thwarted)

    def update(self) -> None:
        """Notice a round that was won, whether by a move, a hint or redo."""
        session, now = self._session, self._clock.now
        won = self._trial.rounds_won(session.board)
        if won > self._rounds_won:
            self._struck_at = now
            self._context.play_sound(Sound.ROAR)
            self._make_remark(session.round.taunt)
        self._rounds_won = won

    def draw(self, canvas: Canvas, scenery: Scenery) -> None:
        clock, game = self._clock, self._session.game
        self._land.draw_bare(canvas, scenery.subdued)
        hero, opponent = self._places(canvas.view, scenery)
        if opponent:
            lift = arc(clock.progress(self._spoke_at, _HOP_SECONDS)) * 10
            lift += (wave(clock.now, 3.1) + 1) * 1.5 * clock.idle_motion
            reel = shake(clock.progress(self._struck_at, _REEL_SECONDS)) * 14
            draw_figure(
                canvas,
                clock,
                self._opponent_art,
                opponent.move(canvas.view.px(reel), -canvas.view.px(lift)),
                mouth_open=is_mouth_open(clock, self._spoke_at),
                heads_down=self._trial.rounds_won(game.board) + game.won,
            )
        draw_figure(canvas, clock, self._hero_art, hero)

    def draw_breath(self, canvas: Canvas, scenery: Scenery) -> None:
        if self._clock.reduced_motion:
            return
        hero, opponent = self._places(canvas.view, scenery)
        mouth = (hero.left + hero.width * 0.88, hero.top + hero.height * 0.45)
        age, width = self.dragon.seconds_in_mood, hero.width * 0.45
        if self.dragon.mood is Mood.HINTING and self.dragon.watching:
            fire.flame(canvas, mouth, self.dragon.watching, width, age, lasts=0.1)
        elif opponent:
            age = age if self.dragon.mood is Mood.ROARING else self._clock.now - self._struck_at
            fire.flame(canvas, mouth, opponent.center, width, age, lasts=_FLAME_SECONDS)

    def draw_under_digits(self, canvas: Canvas, place: BoardGeometry) -> None:
        """Cover the closed cells. One with notes gets only a rim, which keeps them legible."""
        now, game = self._session.round, self._session.game
        for cell in sorted(self.closed_cells):
            canvas.art("story/cover-rim" if game.board.noted(cell) else now.cover, place.cell(cell))

    def draw_speech(self, canvas: Canvas, areas: SudokuAreas) -> None:
        view, room = canvas.view, areas.bubble
        hero, opponent = self._places(view, areas.scenery)
        speaker = opponent or hero
        if not view.tall:
            room = room.move_to(height=room.height + view.px(_LONGER_BUBBLE))
            speaker = speaker.move(speaker.width // 4, 0)  # The tail is aimed at a dragon's snout.
        draw_bubble(canvas, self._line(), room, areas.scenery._replace(dragon=frozen(speaker)))

    def _make_remark(self, text: str) -> None:
        self._remark, self._spoke_at = (self._session.board, text), self._clock.now
        call_out(self._context, self._character)

    def _line(self) -> DragonLine:
        """The opponent's latest words, over the rule that is in force."""
        game, now = self._session.game, self._session.round
        if self._remark and self._remark[0] is game.board:
            words = self._remark[1]
        else:
            words = self._trial.worry if self._trial.is_nearly_over(game.board) else now.taunt
        slips = "" if game.begun else " " + _("A wrong digit or help taken is a slip.")
        return DragonLine(_(words), _(now.rule) + slips)

    def _places(self, view: View, scenery: Scenery) -> tuple[Rect, Rect | None]:
        """Where the hatchling and the opponent stand. Beside a long explanation, only one fits."""
        perch = Rect(scenery.dragon)
        floor = perch.unionall([Rect(area) for _file, area in scenery.props]).bottom
        if scenery != sudoku_areas(view, self._session.board.layout).scenery:
            return standing(perch.height, (perch.centerx, floor)), None
        if view.tall:
            hero = standing(perch.height * 0.45, (perch.left + perch.width * 0.1, floor))
            return hero, standing(perch.height, (perch.left + perch.width * 0.6, floor))
        hero = standing(perch.height * 0.62, (perch.left - perch.width * 0.05, floor))
        return hero, standing(perch.height * 0.93, (perch.left + perch.width * 0.8, floor))
