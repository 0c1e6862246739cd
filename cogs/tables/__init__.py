"""This package serves `/verify`, which proves that a table's shuffle is fair."""
