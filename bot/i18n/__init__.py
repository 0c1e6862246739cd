"""Text for players and admins: messages, the values in them, and the translator."""
