"""The screens of Words."""
