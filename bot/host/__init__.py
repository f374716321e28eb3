"""The bot as its host meets it: settings, start-up, logs and health."""
