"""What several features draw: pure functions from state to text and keyboard."""
