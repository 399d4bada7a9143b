"""A finger on a touch screen. It sends what SDL does: its own events, and a mouse's imitation."""

import pygame


class Finger:
    def __init__(self, player, number=0):
        """SDL imitates a mouse only for the first finger, whose number is 0."""
        self._player = player
        self._number = number
        self._at = (0, 0)

    def down(self, target):
        """On a pixel, or on the topmost text that says this."""
        self._at = self._player.find(target).center if isinstance(target, str) else target
        self._imitate(pygame.MOUSEMOTION, buttons=(0, 0, 0))
        self._imitate(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT)
        self._send(pygame.FINGERDOWN)

    def move(self, right, down):
        self._at = (self._at[0] + right, self._at[1] + down)
        self._imitate(pygame.MOUSEMOTION, buttons=(1, 0, 0))
        self._send(pygame.FINGERMOTION)

    def up(self):
        self._imitate(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT)
        self._send(pygame.FINGERUP)
        self._player.wait()

    def tap(self, *targets):
        for target in targets:
            self.down(target)
            self.up()

    def drag(self, start, right, down, steps=4):
        self.down(start)
        for _ in range(steps):
            self.move(right // steps, down // steps)
        self.up()

    def _imitate(self, kind, **attributes):
        if not self._number:
            self._player.send(kind, pos=self._at, touch=True, **attributes)

    def _send(self, kind):
        width, height = self._player.app.manager.window.surface.size
        place = {"x": self._at[0] / width, "y": self._at[1] / height}
        self._player.send(kind, touch_id=1, finger_id=self._number, pressure=1.0, **place)
