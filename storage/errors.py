"""What can go wrong with a database, in words that its host can act on."""


class StorageError(Exception):
    """The database cannot be used just now. Whatever was being written was rolled back."""
