"""PNG images. Drawing is slow, so call these off the event loop."""
