"""Asking the coach."""
