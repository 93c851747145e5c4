"""Pure functions from state to text and keyboard."""
