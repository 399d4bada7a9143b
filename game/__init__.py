"""Everything below the screens: rules, files, engine and command line."""

__version__ = "0.1.0"
