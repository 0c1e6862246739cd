"""This package runs tournaments: sign-up, the qualifier, the final, the payout and their clocks."""
