"""This package reads balances out of an upload. It knows neither Discord nor the database."""
