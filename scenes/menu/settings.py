"""The settings, each of which takes effect at once."""

from collections.abc import Mapping
from functools import partial

from game import language
from game.engine.context import SceneContext
from game.language import _
from game.logic.languages import LANGUAGES
from game.settings import FULL_VOLUME, ThemeName
from scenes import routes
from scenes.routes import Go
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.menu import Row
from scenes.widgets.page import MenuPageScene


class SettingsScene(MenuPageScene):
    """The screen of settings, a row for each."""

    def __init__(self, context: SceneContext, backdrop: Backdrop, go: Go) -> None:
        super().__init__(context, backdrop, go, self._rows)

    def title(self) -> str:
        return _("Settings")

    def _rows(self) -> list[Row]:
        themes: dict[object, str] = {
            ThemeName.DARK.value: _("Dark"),
            ThemeName.LIGHT.value: _("Light"),
            ThemeName.CONTRAST.value: _("High contrast"),
        }
        switch, volume = self._switch, self._volume
        return [
            self._language_row(),
            switch("fullscreen", _("Fullscreen"), _("Let the cave fill the screen.")),
            self._choice("theme", themes, _("Theme"), _("The colours of boards and panels.")),
            switch("large_text", _("Larger text"), _("Easier to read from the sofa.")),
            switch("reduced_motion", _("Reduced motion"), _("Nothing flips, shakes or drifts.")),
            switch("show_timer", _("Show the timer"), _("Hidden, it still counts for the score.")),
            volume("effects_volume", _("Sound effects"), _("Digits, letters and my roar.")),
            volume("ambience_volume", _("Cave sounds"), _("The fire and the air around us.")),
            switch("muted", _("Mute"), _("Silence, with the volumes left as they are.")),
            switch("rumble", _("Rumble"), _("The gamepad shakes at a clash and at a win.")),
            Row(
                _("Keys and buttons"),
                partial(self._go, routes.OpenControls()),
                tip=_("Put each command where your fingers want it."),
            ),
        ]

    def _language_row(self) -> Row:
        def turn(step: int) -> None:
            codes = list(LANGUAGES)
            code = codes[(codes.index(language.current_language()) + step) % len(codes)]
            language.set_language(code)
            self._context.preferences.change(language=code)

        name, tip = (
            LANGUAGES[language.current_language()].name,
            _("For the menus, and for new rounds of Words."),
        )
        return Row(_("Language"), partial(turn, 1), value=name, adjust=turn, tip=tip)

    def _switch(self, setting: str, label: str, tip: str) -> Row:
        return self._choice(setting, {False: _("Off"), True: _("On")}, label, tip)

    def _volume(self, setting: str, label: str, tip: str) -> Row:
        steps: dict[object, str] = {n: f"{100 * n // FULL_VOLUME}%" for n in range(FULL_VOLUME + 1)}
        row, level = (
            self._choice(setting, steps, label, tip),
            getattr(self._context.settings, setting),
        )

        def nudge(step: int) -> None:
            self._context.preferences.change(**{setting: max(0, min(FULL_VOLUME, level + step))})

        # Left and right stop at the ends: silence must not wrap round to full volume.
        return row._replace(adjust=nudge)

    def _choice(self, setting: str, names: Mapping[object, str], label: str, tip: str) -> Row:
        values, value = list(names), getattr(self._context.settings, setting)

        def turn(step: int) -> None:
            chosen = values[(values.index(value) + step) % len(values)]
            self._context.preferences.change(**{setting: chosen})

        return Row(label, partial(turn, 1), value=names[value], adjust=turn, tip=tip)
