class OperatorError(Exception):
    """A fault that only the operator can mend. It ends the program with no traceback."""
