"""The names of the wares and the trophies, and a sentence on each."""

from typing import NamedTuple

from game.language import _, pgettext
from game.logic.hoard.trophies import Trophy
from game.logic.hoard.wares import Ware


class Caption(NamedTuple):
    """A name, and the sentence under it."""

    name: str
    sentence: str


def ware_caption(ware: Ware) -> Caption:
    captions = {
        "board-scales": (pgettext("ware", "Dragon scales"), _("The board that I shed myself.")),
        "board-birch": (pgettext("ware", "Birch"), _("Pale bark from the edge of the forest.")),
        "board-poppies": (pgettext("ware", "Poppies"), _("Red flowers in a field of wheat.")),
        "board-lake": (pgettext("ware", "Lake Ohrid"), _("Waves around paper as pale as a pearl.")),
        "board-vine": (pgettext("ware", "Vineyard"), _("A vine from Tikveš, on sunlit paper.")),
        "board-kilim": (pgettext("ware", "Kilim"), _("Woven in red, as for a wedding.")),
        "board-marble": (
            pgettext("ware", "Marble"),
            _("White stone from Prilep, in an ancient border."),
        ),
        "board-filigree": (
            pgettext("ware", "Filigree"),
            _("Silver thread, curled in the old bazaar."),
        ),
        "board-stars": (
            pgettext("ware", "Starry night"),
            _("The sky over the old stones of Kokino."),
        ),
        "tiles-plain": (
            pgettext("ware", "Smooth"),
            _("Smooth tiles, with nothing to distract you."),
        ),
        "tiles-stitched": (
            pgettext("ware", "Embroidery"),
            _("Every tile is edged in cross-stitch."),
        ),
        "tiles-leaves": (pgettext("ware", "Leaves"), _("A new leaf for every guess.")),
        "tiles-shields": (pgettext("ware", "Shields"), _("Left behind by knights in a hurry.")),
        "tiles-mosaic": (
            pgettext("ware", "Mosaic"),
            _("Small stones, laid as they were at Heraclea."),
        ),
        "tiles-jewels": (pgettext("ware", "Jewels"), _("Each letter on a cut stone.")),
        "treasure-apple": (
            pgettext("ware", "Golden apple"),
            _("Every tale has one. This is the real one."),
        ),
        "treasure-lantern": (pgettext("ware", "Lantern"), _("For puzzles after dark.")),
        "treasure-books": (
            pgettext("ware", "Old books"),
            _("Every puzzle in them is solved. In ink."),
        ),
        "treasure-amphora": (
            pgettext("ware", "Amphora"),
            _("From Stobi. It was empty when I found it."),
        ),
        "treasure-tambura": (pgettext("ware", "Tambura"), _("Hard to play with claws.")),
        "treasure-chest": (pgettext("ware", "Chest"), _("It has not closed for a hundred years.")),
        "treasure-banner": (
            pgettext("ware", "Banner"),
            _("The village's thanks for a summer without hail."),
        ),
        "treasure-mask": (pgettext("ware", "Golden mask"), _("A king's face, from Trebeništa.")),
        "treasure-egg": (
            pgettext("ware", "Dragon's egg"),
            _("It is warm, and sometimes it knocks."),
        ),
        "dragon-ember": (pgettext("ware", "Ember"), _("The red that I hatched in.")),
        "dragon-forest": (pgettext("ware", "Forest"), _("Green as the pines of Pelister.")),
        "dragon-rose": (pgettext("ware", "Rose"), _("Fierce, I assure you.")),
        "dragon-river": (pgettext("ware", "River"), _("Blue as the Radika in spring.")),
        "dragon-dusk": (pgettext("ware", "Dusk"), _("The last light on the mountains.")),
        "dragon-storm": (pgettext("ware", "Storm"), _("Cloud, with lightning in the wings.")),
        "dragon-copper": (pgettext("ware", "Copper"), _("Old enough for the wings to turn green.")),
        "dragon-frost": (pgettext("ware", "Frost"), _("White as the top of Korab.")),
        "dragon-gold": (pgettext("ware", "Gold"), _("At last I match my bed.")),
    }
    return Caption(*captions[ware.key])


def trophy_caption(trophy: Trophy) -> Caption:
    """A trophy's name, and what earns it."""
    captions = {
        Trophy.UNAIDED: (
            pgettext("trophy", "On your own"),
            _("Win a Medium or harder Sudoku, 9x9 or larger, without a hint."),
        ),
        Trophy.NO_NOTES: (
            pgettext("trophy", "All in the head"),
            _("Win a Medium or harder Sudoku, 9x9 or larger, without a note or a hint."),
        ),
        Trophy.FLAWLESS: (
            pgettext("trophy", "In ink"),
            _("Win a Hard or Master Sudoku without a wrong digit or a hint."),
        ),
        Trophy.SWIFT_EASY: (
            pgettext("trophy", "Spark"),
            _("Win an Easy classic Sudoku in under 3 minutes, without a hint."),
        ),
        Trophy.SWIFT_MEDIUM: (
            pgettext("trophy", "Gale"),
            _("Win a Medium classic Sudoku in under 6 minutes, without a hint."),
        ),
        Trophy.SWIFT_HARD: (
            pgettext("trophy", "Lightning"),
            _("Win a Hard classic Sudoku in under 10 minutes, without a hint."),
        ),
        Trophy.MASTER: (pgettext("trophy", "Summit"), _("Win a Master Sudoku without a hint.")),
        Trophy.FLAWLESS_MASTER: (
            pgettext("trophy", "Crowned"),
            _("Win a Master Sudoku without a wrong digit or a hint."),
        ),
        Trophy.GIANT: (pgettext("trophy", "Giant slayer"), _("Win a 16x16 Sudoku without a hint.")),
        Trophy.KILLER: (pgettext("trophy", "Cage breaker"), _("Win a Hard Killer without a hint.")),
        Trophy.JIGSAW: (pgettext("trophy", "Every piece"), _("Win a Hard Jigsaw without a hint.")),
        Trophy.LINES_AND_DOTS: (
            pgettext("trophy", "Sign reader"),
            _("Win a Hard Thermo, a Hard Kropki and a Hard Arrow, each without a hint."),
        ),
        Trophy.EVERY_KIND: (
            pgettext("trophy", "The full dozen"),
            _("Win a scored Sudoku of each of the twelve kinds."),
        ),
        Trophy.HAT_TRICK: (
            pgettext("trophy", "Three by three"),
            _("Find three words in a row, each within 3 guesses and without a hint."),
        ),
        Trophy.FROM_NOTHING: (
            pgettext("trophy", "From nothing"),
            _(
                "Find a word within 3 guesses and without a hint, "
                "after a first guess that hit no letter."
            ),
        ),
        Trophy.STRICT: (
            pgettext("trophy", "By the book"),
            _("Find a word in strict mode within 4 guesses, without a hint."),
        ),
        Trophy.TWO_HEADS: (
            pgettext("trophy", "Two at a blow"),
            _("Beat the Hydra of two heads within 4 guesses, without a hint."),
        ),
        Trophy.FOUR_HEADS: (
            pgettext("trophy", "Hydra tamer"),
            _("Beat the Hydra of four heads within 7 guesses, without a hint."),
        ),
        Trophy.TRICKSTER: (
            pgettext("trophy", "Outfoxed"),
            _("Corner the Trickster within 5 guesses."),
        ),
        Trophy.EVERY_LENGTH: (
            pgettext("trophy", "Long and short"),
            _("Find a word of each length from 4 to 8 letters within 4 guesses, without a hint."),
        ),
        Trophy.SKILFUL: (
            pgettext("trophy", "No luck needed"),
            _(
                "Have the coach rate your skill 90 or more, "
                "in a win of 3 or more guesses without a hint."
            ),
        ),
        Trophy.UNBEATEN: (
            pgettext("trophy", "Unbeaten"),
            _("Find 15 words in a row without a hint."),
        ),
        Trophy.PERFECT_DRILL: (
            pgettext("trophy", "Bullseye"),
            _("Earn both gems of a drill, with every exercise right at the first try."),
        ),
        Trophy.TECHNIQUE: (
            pgettext("trophy", "Sharp eye"),
            _("Reach the top grade in a technique of Hard or Master puzzles."),
        ),
        Trophy.SURE_FOOTED: (
            pgettext("trophy", "Sure-footed"),
            _("Earn all three gems at 10 stops of the Trail."),
        ),
        Trophy.FORTNIGHT: (
            pgettext("trophy", "Keeper of the flame"),
            _("Reach a streak of 14 days with the dailies."),
        ),
    }
    return Caption(*captions[trophy])
