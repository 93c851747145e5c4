"""Intake handles updates from Telegram, and confirms each only after its effect has committed."""
