"""Runs first in the standalone program.

PyInstaller points LD_LIBRARY_PATH at the bundled libraries. This process has already read it,
and a PDF viewer that inherited it would load those in place of its own.
"""

import os

if (original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None)) is None:
    os.environ.pop("LD_LIBRARY_PATH", None)
else:
    os.environ["LD_LIBRARY_PATH"] = original
