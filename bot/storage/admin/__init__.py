"""These are the queries for what admins and moderators do."""
