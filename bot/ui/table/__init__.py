"""A table's message: what it shows, its buttons, and the writer that keeps it current."""
