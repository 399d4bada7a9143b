"""The technique engine: the steps by which a person solves a puzzle.

Start at `engine`, which asks the finder of each `Technique` in turn for a `Step` in a `Position`.
The finders have a module for each family. Those of fixed patterns share the questions in
`position`, those of sums the search in `fillings`, and those from colouring on the graph in
`links`. `shortcuts` picks the steps that a digit needs, by what `grounds` says each rests on.
"""
