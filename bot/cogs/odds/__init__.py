"""The exact chances of a roll, before anyone makes it."""
