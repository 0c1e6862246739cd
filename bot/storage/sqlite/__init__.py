"""The default database: one file, used by one process."""
