"""The rules, as functions on frozen values: no pygame, file, clock or global random state."""
