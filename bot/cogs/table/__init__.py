"""What belongs to the whole table and to no one game."""
