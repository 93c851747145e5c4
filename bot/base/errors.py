class OperatorError(Exception):
    """Something only the operator can mend. It ends the program with its text, and no traceback."""
