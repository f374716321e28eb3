"""What actions stand on: the table in a transaction, its characters and its log. No Discord."""
