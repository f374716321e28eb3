"""One folder a feature. `bot.registry` lists them."""
