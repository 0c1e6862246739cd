"""This package handles chips away from the tables: free chips, gifts, standings and history."""
