"""The names of the rules that f-puzzles has and Zmej lacks."""

from game.language import _


def missing_rule_names() -> dict[str, str]:
    """Each name by its JSON key. Drawings are here too: setters draw rules of their own."""
    return {
        "disjointgroups": _("disjoint groups"),
        "littlekillersum": _("little killer sums"),
        "sandwichsum": _("sandwich sums"),
        "xsum": _("X-sums"),
        "skyscraper": _("skyscrapers"),
        "odd": _("odd cells"),
        "even": _("even cells"),
        "parity": _("odd and even cells"),
        "minimum": _("minimum cells"),
        "maximum": _("maximum cells"),
        "xv": _("X and V sums"),
        "negative:xv": _("every X and V is shown"),
        "quadruple": _("quadruples"),
        "clone": _("clones"),
        "palindrome": _("palindromes"),
        "betweenline": _("between lines"),
        "renban": _("renban lines"),
        "whispers": _("German whispers"),
        "regionsumline": _("region sum lines"),
        "entropicline": _("entropic lines"),
        "modularline": _("modular lines"),
        "nabner": _("nabner lines"),
        "doublearrow": _("double arrows"),
        "zipperline": _("zipper lines"),
        "slowthermometer": _("slow thermometers"),
        "rowindexer": _("row indexers"),
        "columnindexer": _("column indexers"),
        "boxindexer": _("box indexers"),
        "givenPencilMarks": _("given candidates"),
        "lockout": _("lockout lines"),
        "fogofwar": _("fog of war"),
        "foglight": _("lights in the fog"),
        "negative:foglight": _("no lights in the fog"),
        "triggereffect": _("triggered effects"),
        "line": _("drawn lines"),
        "rectangle": _("drawn rectangles"),
        "circle": _("drawn circles"),
        "text": _("text on the grid"),
        "cage": _("drawn cages"),
    }
