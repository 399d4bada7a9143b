"""The three dailies, and what playing them adds up to: a streak, gems and full months."""
