"""What can be done in the d10 game, one module for each part of it."""
