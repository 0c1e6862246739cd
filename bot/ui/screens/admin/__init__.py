"""These are the screens for what admins and moderators do."""
