"""This package handles betting and playing at a table, and what happens when time runs out."""
