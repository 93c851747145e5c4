class StorageError(Exception):
    """The database cannot be used as it is. The text says why, in words for an operator."""


class StorageUnavailable(StorageError):
    """A fault that may pass, such as a full disk or a lock. Nothing was committed."""
