"""This package routes interactions, checks permissions, sends replies and handles failures."""
