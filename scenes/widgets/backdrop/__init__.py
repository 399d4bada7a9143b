"""The cave, the dragon and the fire behind every screen."""
