"""The Words screen."""
