"""The tarot game's actions. Each change to a conflict ends in `flow.commit`."""
