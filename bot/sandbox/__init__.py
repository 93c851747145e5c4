"""The real bot in a browser, against a local Bot API server."""
