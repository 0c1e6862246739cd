"""This package builds the proof that a shuffle was fair."""
