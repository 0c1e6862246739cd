"""This package holds the queries for what admins and moderators do."""
