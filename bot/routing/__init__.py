"""The way from an update to its handler."""
