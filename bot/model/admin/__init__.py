"""This package holds the plain values for what admins and moderators do."""
