"""This package runs the bot as a process: it starts it, stops it and does its housekeeping."""
