"""This package supports SQLite, the default database: one file, used by one process."""
