"""From an update to the handler that it is for."""
