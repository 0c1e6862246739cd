"""PostgreSQL, which several processes can share. Import it only when it is used."""
