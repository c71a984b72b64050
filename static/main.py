"""The script that PyScript runs."""

import sys

# Importing from the zip is much quicker than unpacking it.
sys.path.insert(0, "/tmp/farkle.zip")

from farkle.web.main import start

start()
