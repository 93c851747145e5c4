"""A module per feature that is not a mode. Each ends in a `setup` that adds its routes."""
