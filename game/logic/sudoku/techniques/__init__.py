"""The technique engine: the steps by which a person solves a puzzle, a module for each family."""
