"""Words in three languages, and text that stays text."""
