"""This package supports PostgreSQL, which processes can share. Import it only when it is used."""
