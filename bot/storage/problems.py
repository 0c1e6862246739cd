"""This module defines the error that the operator sees when the database cannot be used."""


class DatabaseProblem(Exception):
    """A database problem tells the operator what to fix, in a plain sentence."""
