"""The dialogs on the way out: the question, and what to do about games that are not saved."""

from functools import partial
from pathlib import Path

from game.engine.context import SceneContext
from game.language import _
from game.services.quitting import QuitService, home_folder, temporary_folder, typed_folder
from scenes.widgets import icons
from scenes.widgets.dialog import Dialog, confirm
from scenes.widgets.menu import Row
from scenes.widgets.shared_actions import copy_with_notice
from scenes.widgets.text_field import FieldSpec, TextDialog, name_field

_LONGEST_PATH = 260


class QuitDialog(Dialog):
    """A dialog that stands between the player and quitting."""


class QuitMenu:
    """Ends the game once everything is saved, or the player has chosen to do without."""

    def __init__(self, context: SceneContext, service: QuitService) -> None:
        self._context = context
        self._service = service

    def open(self, *, ask: bool) -> None:
        """Quit, after a question if `ask` is set."""
        context = self._context
        # One click on a window's cross can arrive as two events.
        while isinstance(context.top, QuitDialog):
            context.pop()
        if context.top is None:
            return
        context.top.on_leave()  # A game saves its clock and cursor as it is left.
        problem = self._service.save()
        if ask and not problem and not self._service.saved_elsewhere:
            text = _("Your games are saved, and will be here when you return.")
            confirm(context, _("Leave the lair?"), text, _("Quit"), context.quit, icons.EXIT)
        else:
            self._after_saving(problem)

    def _after_saving(self, problem: str | None) -> None:
        if problem:
            self._tell_unsaved(problem)
        elif self._service.saved_elsewhere:
            self._tell_where()
        else:
            self._context.quit()

    def _tell_unsaved(self, reason: str) -> None:
        text = _("If you quit now, what you have played since the last save is lost.")
        rows = [
            Row(_("Try again"), self._try_again, icon=icons.RESTART),
            Row(_("Save elsewhere"), self._ask_where, icon=icons.SAVE),
            Row(_("Quit without saving"), self._context.quit, icon=icons.EXIT),
            Row(_("Cancel"), lambda: None, icon=icons.CROSS),
        ]
        self._context.push(QuitDialog(self._context, _("Not saved"), rows, f"{reason} {text}"))

    def _try_again(self) -> None:
        problem = self._service.save()
        self._after_saving(problem)
        if problem:
            self._context.notify(_("It still cannot be saved."))

    def _ask_where(self) -> None:
        home, temporary = home_folder(), temporary_folder()
        rows = [
            Row(
                _("Home folder"),
                partial(self._save_in, home),
                str(home),
                stays=True,
                icon=icons.HOME,
            ),
            Row(
                _("Temporary folder"),
                partial(self._save_in, temporary) if temporary else None,
                _("The system may empty it"),
                stays=True,
                icon=icons.STOPWATCH,
            ),
            Row(_("Another folder"), self._ask_for_path, stays=True, icon=icons.FOLDER),
            Row(_("Cancel"), partial(self.open, ask=True), icon=icons.CROSS),
        ]
        self._context.push(QuitDialog(self._context, _("Save elsewhere"), rows))

    def _ask_for_path(self) -> None:
        def save(text: str) -> None:
            self._save_in(typed_folder(text))

        def fault(text: str) -> str | None:
            return None if text else _("Type the path of a folder.")

        keys = {**name_field("").key_sets, "123": ("1234567890", "/\\:.-_~")}
        spec = FieldSpec(_("Folder"), keys, _tidy_path, capitals=False)
        self._context.push(TextDialog(self._context, _("Save elsewhere"), spec, save, fault))

    def _save_in(self, place: Path) -> None:
        try:
            problem = self._service.save_in(place)
        except OSError as error:
            text = _("Nothing can be saved in {folder} ({reason}).")
            self._context.notify(text.format(folder=place, reason=error.strerror))
        else:
            self._context.pop()
            self._after_saving(problem)

    def _tell_where(self) -> None:
        command = self._service.command
        text = _("Your games are saved in a new folder. To go on with them, start Zmej with:")
        rows = [
            Row(
                _("Copy the command"),
                partial(copy_with_notice, self._context, command),
                stays=True,
                icon=icons.COPY,
            ),
            Row(_("Quit"), self._context.quit, icon=icons.EXIT),
            Row(_("Cancel"), lambda: None, icon=icons.CROSS),
        ]
        self._context.push(QuitDialog(self._context, _("Saved"), rows, f"{text}\n{command}"))


def _tidy_path(text: str) -> str:
    return "".join(filter(str.isprintable, text))[:_LONGEST_PATH]
