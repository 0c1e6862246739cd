"""One set of SQL, and how it is committed. `sqlite` and `postgres` hold what differs."""
