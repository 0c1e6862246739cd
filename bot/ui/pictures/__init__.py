"""This package draws PNG images. Drawing is slow, so call it off the event loop."""
