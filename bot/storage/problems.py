"""What the operator is told when the database cannot be used."""


class DatabaseProblem(Exception):
    """Something for the operator to mend, in a plain sentence."""
