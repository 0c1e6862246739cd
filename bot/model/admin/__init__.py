"""These are the plain values for what admins and moderators do."""
