"""Reads balances out of an uploaded file. It knows neither Discord nor the database."""
