"""Every message but the table's. Each function turns state into a Screen."""
