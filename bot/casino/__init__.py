"""This package holds what each command does to tables and chips, free of Discord and SQL."""
