"""What every floor stands on: settings, messages, time, logs and the Bot API connection."""
