"""This package holds one set of SQL, and commits it. `sqlite` and `postgres` hold what differs."""
