"""Meson runs this, to put the library's sources in a source archive."""
import os
import shutil
import sys
from pathlib import Path

library = Path(sys.argv[1])
copy = Path(os.environ["MESON_DIST_ROOT"], "libkalah")
shutil.copytree(library / "src", copy / "src")
shutil.copytree(library / "include", copy / "include")
shutil.copy(library / "LICENSE", copy)
