"""From the database to Telegram: what each chat is owed, as fast as the flood limits allow."""
