"""What can go wrong with a database, in words that its host can act on."""

_ADVICE = {
    "database disk image is malformed": " Move it away, and restore a backup.",
    "file is not a database": " If it is a backup, `facedown restore` loads it into a new one.",
    "certificate verify failed": " Use the host name that the server's certificate has, and name"
    " its authority's file in sslrootcert.",
    "rejected SSL upgrade": " DATABASE_URL asks for TLS, so switch that on at the server.",
}


class StorageError(Exception):
    """The database cannot be used just now. Whatever was being written was rolled back."""


class Unconfirmed(StorageError):
    """The one exception: contact was lost in mid-commit, so all of it is stored or none."""

    def __init__(self) -> None:
        super().__init__("The database failed during a commit, which may or may not have held.")


class AlreadyDone(Exception):
    """A write's idempotency key has been used, as when Discord delivers an interaction again."""


def unusable(error: BaseException) -> StorageError:
    # Only the beginning, since the rest can quote what is stored.
    said = str(getattr(error, "orig", error))
    cause = said.partition("\n")[0].partition(" with text '")[0] or type(error).__name__
    advice = "".join(advice for sign, advice in _ADVICE.items() if sign in cause)
    return StorageError(f"The database cannot be used: {cause.rstrip('.')}.{advice}")
