"""A folder that plays Zmej on a computer without Python."""
