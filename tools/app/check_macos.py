"""Fails if a part of the Mac app needs a later macOS than the manual names.

build/app/bin/python tools/app/check_macos.py dist/Stube
"""

import sys
from pathlib import Path

from build import OLDEST_MACOS
from macholib.util import is_platform_file
from PyInstaller.utils.osx import macosx_version_min

if __name__ == "__main__":
    files = (str(path) for path in Path(sys.argv[1]).rglob("*") if path.is_file())
    needs = {file: macosx_version_min(file)[:2] for file in files if is_platform_file(file)}
    late = [
        f"{file} needs macOS {it[0]}.{it[1]}." for file, it in needs.items() if it > OLDEST_MACOS
    ]
    if late or not needs:
        sys.exit("\n".join(late) or f"There is no Mac app in {sys.argv[1]}.")
