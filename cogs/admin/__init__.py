"""This package serves the commands and buttons of admins and moderators."""
