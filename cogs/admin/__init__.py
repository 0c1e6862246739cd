"""These are the commands and buttons for what admins and moderators do."""
