"""Every SQL statement, and the one way in which they are committed."""
