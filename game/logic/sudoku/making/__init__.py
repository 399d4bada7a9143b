"""Making the kinds other than classic: a full grid, shapes that fit it, and then the givens."""
