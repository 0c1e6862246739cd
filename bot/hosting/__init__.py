"""Running the bot as a process: starting, stopping and housekeeping."""
