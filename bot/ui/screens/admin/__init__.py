"""This package builds the screens for what admins and moderators do."""
