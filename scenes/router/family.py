"""What the routers of the four families of screens share."""

from typing import TYPE_CHECKING

from game.engine.context import SceneContext
from game.engine.disk_cache import DiskCache
from game.engine.tiled import MapError
from game.language import _
from game.services.context import ServiceContext
from scenes.routes import Go
from scenes.widgets.backdrop.backdrop import Backdrop, BackdropArt

if TYPE_CHECKING:
    from scenes.widgets.backdrop.regions import Regions


class Screens:
    """Holds what every scene is handed, and makes each one's backdrop."""

    def __init__(
        self, context: SceneContext, cache: DiskCache, services: ServiceContext, go: Go
    ) -> None:
        self.context = context
        self.cache = cache
        self.services = services
        self.go = go
        self.art = BackdropArt.load(cache)
        self._regions: Regions | None = None

    def basics(self, region: str = "") -> tuple[SceneContext, Backdrop, Go]:
        """What every scene in the cave, or in a region of the Trail, is handed first."""
        return self.context, self.backdrop(region), self.go

    def backdrop(self, region: str = "") -> Backdrop:
        """The backdrop of a region of the Trail or, if there is none of this name, the cave."""
        if region:
            from scenes.widgets.backdrop.regions import RegionBackdrop, Regions

            try:
                self._regions = self._regions or Regions(cache=self.cache)
            except MapError as error:
                self.tell_mistake(error)
            if self._regions and region in self._regions:
                return RegionBackdrop(self.art, self.context.clock, self._regions, region)
        return Backdrop(self.art, self.context.clock)

    def tell_mistake(self, error: MapError) -> None:
        reason = str(error).splitlines()[0]
        self.context.notify(_("The Trail's map has a mistake: {reason}").format(reason=reason))


class FamilyRouter:
    """The base of the router of one family of screens."""

    def __init__(self, screens: Screens) -> None:
        self._screens = screens
        self._context = screens.context
        self._services = screens.services
        self._go = screens.go
