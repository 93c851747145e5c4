"""A group plays the same words, each in private."""
