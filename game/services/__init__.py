"""What a player can do, without a screen: the rules joined to the player's files."""
