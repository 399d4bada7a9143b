"""Sentences that both the commands and the scenes use."""
