"""The About screen, which teaches both games."""
