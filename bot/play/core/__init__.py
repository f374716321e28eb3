"""The table in a transaction: its settings, records, log, posts and questions."""
