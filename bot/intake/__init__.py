"""From Telegram to the database: an update is confirmed only after its effect has committed."""
