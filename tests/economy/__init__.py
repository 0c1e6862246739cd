"""A seeded month in a server of 40 members, under each economy preset: `make economy`."""

import os

# Before the coach loads NumPy, whose threads would only spin on a busy machine.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
