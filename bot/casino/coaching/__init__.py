"""This package asks the coach for hints, grades, practice hands and the daily challenge."""
