"""Speed and memory, each beside its peer or its target, in one run."""
