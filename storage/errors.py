class StorageError(Exception):
    """The database cannot be used as it is. The text says why, in words for an operator."""


class StorageUnavailable(StorageError):
    """A fault that may pass, such as a full disk or a lock. Nothing was committed."""


class ConnectionLost(StorageUnavailable):
    """The session has ended, and with it any lock. Only opening the database anew helps."""


class DatabaseInUse(StorageError):
    """Another instance is the active one."""
