"""State in, Discord messages out."""
