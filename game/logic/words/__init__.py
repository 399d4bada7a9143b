"""The rules of Words."""
