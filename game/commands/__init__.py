"""The command line's subcommands. They run without pygame."""
