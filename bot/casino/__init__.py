"""What each command does to tables and chips, with no word of Discord or SQL."""
