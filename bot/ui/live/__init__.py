"""This package keeps the public message of a table or a tournament up to date."""
