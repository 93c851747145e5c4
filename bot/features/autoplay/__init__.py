"""Games that start by themselves."""
