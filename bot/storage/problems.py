"""This module defines the error that the operator sees when the database cannot be used."""


class DatabaseProblem(Exception):
    """A database problem tells the operator what to fix, in a plain sentence."""


class DatabaseAway(DatabaseProblem):
    """The database's server cannot be reached, which may pass by itself."""
