"""Sentences that the commands, the services and the scenes share."""
