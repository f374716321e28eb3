"""A way in for a newcomer, and each game's rules and rulings on demand."""
