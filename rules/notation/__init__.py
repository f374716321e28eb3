"""Dice notation, such as `4d6kh3 + 2`. `rolling.roll` takes it from text to a result."""
