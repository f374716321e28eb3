"""The tarot game as messages."""
