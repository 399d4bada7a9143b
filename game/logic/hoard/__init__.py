"""What gems buy, and the trophies for feats of skill."""
