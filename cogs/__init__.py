"""The cogs serve commands and buttons: they read one, call the casino and show the result."""
