"""An interaction's way in and out: routing, permissions, replies and failures."""
