"""Tournaments: signing up, the qualifier, the final, the payout, and their clocks."""
