"""Builds the word lists in assets/words. See docs/word-lists.md."""
