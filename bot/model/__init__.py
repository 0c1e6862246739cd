"""This package holds tables, accounts and settings as plain values, with no I/O."""
