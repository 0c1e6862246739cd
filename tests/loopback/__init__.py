"""A small Discord on 127.0.0.1, for driving a real bot process."""
