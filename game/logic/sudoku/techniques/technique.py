"""The techniques, from the simplest to the hardest."""

from enum import Enum


class Technique(Enum):
    """A way to deduce a step. The engine tries them in this order."""

    FULL_HOUSE = "full-house"
    HIDDEN_SINGLE = "hidden-single"
    NAKED_SINGLE = "naked-single"
    LAST_CELL = "last-cell"
    THERMOMETER_BOUNDS = "thermometer-bounds"
    NO_PARTNER = "no-partner"
    CAGE_SUM = "cage-sum"
    SUM_BOUNDS = "sum-bounds"
    INNIE_OR_OUTIE = "innie-or-outie"
    POINTING = "pointing"
    CLAIMING = "claiming"
    COMBINATIONS = "combinations"
    NAKED_PAIR = "naked-pair"
    HIDDEN_CAGE = "hidden-cage"
    HIDDEN_PAIR = "hidden-pair"
    MISSING_DOT = "missing-dot"
    WIDE_INNIE_OR_OUTIE = "wide-innie-or-outie"
    COMMON_PEER = "common-peer"
    REQUIRED_DIGIT = "required-digit"
    DOT_RUN = "dot-run"
    PEER_SET = "peer-set"
    LEFTOVERS = "leftovers"
    WIDE_HIDDEN_CAGE = "wide-hidden-cage"
    X_WING = "x-wing"
    NAKED_TRIPLE = "naked-triple"
    SWORDFISH = "swordfish"
    HIDDEN_TRIPLE = "hidden-triple"
    SKYSCRAPER = "skyscraper"
    TWO_STRING_KITE = "two-string-kite"
    XY_WING = "xy-wing"
    EMPTY_RECTANGLE = "empty-rectangle"
    XYZ_WING = "xyz-wing"
    W_WING = "w-wing"
    UNIQUE_RECTANGLE = "unique-rectangle"
    FINNED_X_WING = "finned-x-wing"
    NAKED_QUAD = "naked-quad"
    JELLYFISH = "jellyfish"
    HIDDEN_QUAD = "hidden-quad"
    FINNED_SWORDFISH = "finned-swordfish"
    FINNED_JELLYFISH = "finned-jellyfish"
    BUG_PLUS_ONE = "bug-plus-one"
    COLOURING = "colouring"
    X_CHAIN = "x-chain"
    XY_CHAIN = "xy-chain"
    AIC = "alternating-inference-chain"
    ALS_XZ = "als-xz"
    CELL_FORCING_CHAIN = "cell-forcing-chain"
    HOUSE_FORCING_CHAIN = "house-forcing-chain"


PLACING = frozenset(
    {
        Technique.FULL_HOUSE,
        Technique.HIDDEN_SINGLE,
        Technique.NAKED_SINGLE,
        Technique.LAST_CELL,
        Technique.INNIE_OR_OUTIE,
        Technique.WIDE_INNIE_OR_OUTIE,
        Technique.BUG_PLUS_ONE,
    }
)
"""The techniques whose steps place a digit. The steps of all others remove candidates."""


ON_UNIQUENESS = (Technique.UNIQUE_RECTANGLE, Technique.BUG_PLUS_ONE)
"""These hold only in a puzzle that has one solution."""

FISH = (
    Technique.X_WING,
    Technique.SWORDFISH,
    Technique.JELLYFISH,
    Technique.FINNED_X_WING,
    Technique.FINNED_SWORDFISH,
    Technique.FINNED_JELLYFISH,
)
