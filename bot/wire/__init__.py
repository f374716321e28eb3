"""The one layer that speaks discord.py: requests in, answers and posts out."""
