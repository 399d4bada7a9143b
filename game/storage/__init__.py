"""The files that the player owns: saves, scores, records, settings, puzzles and PDFs."""
