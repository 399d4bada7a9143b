"""The lair, and the pages that open from it."""
