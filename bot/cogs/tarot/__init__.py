"""The tarot commands."""
