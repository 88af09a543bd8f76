"""The build backend: hatchling's, after a check of Python's version. The project is in pyproject.toml.

The pip that comes with an old Python looks for a file of this name, and never says that Python is too old.
"""

import platform
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Scorekeeper needs Python 3.11 or later, and this is Python {platform.python_version()}. "
        "Delete .venv and use a newer one, or install uv and run: uv run scorekeeper"
    )

from hatchling.build import *  # noqa: F403
