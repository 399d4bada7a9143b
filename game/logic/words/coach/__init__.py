"""The coach of Words. Its reports can be imported without numpy, which only its thinking needs."""
