"""The words of the lessons, a module for each family of techniques."""
