"""Making the positions and puzzles of the lessons and the codex."""
