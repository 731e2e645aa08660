"""The wheel's build hook: compiles the rules and the search with mypyc, from the same source.

Run as a script, it compiles a copy of the package into a folder, which can then go on PYTHONPATH:

    python hatch_compile.py FOLDER
"""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SOURCE = Path(__file__).resolve().parent / "src" / "stube"

# Only what runs for each move of a playout or a search; the rest would just slow the build.
HOT = {
    "core": "dice history state strategy",
    "bots": "search",
    "games/*": "box clues evidence hands heuristics loading outlook pieces reach reading room "
    "routes rules sketch strategy taste trader worth",
}


class CompileHook(BuildHookInterface):
    folder = None

    def initialize(self, version, build_data):
        if version == "editable":
            return
        self.folder = tempfile.TemporaryDirectory(prefix="stube-")
        folder = Path(self.folder.name)
        self.app.display_waiting("Compiling the engine.")
        run = subprocess.run(
            [sys.executable, __file__, folder],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )
        if run.returncode:
            self.app.display_warning(
                f"{run.stdout[-2000:]}\n"
                "The engine could not be compiled, so Stube is built as plain Python. All works, "
                "but simulation is slower and the hard bot is weaker. For the compiled engine, "
                "install a C compiler and Python's headers, then install Stube again."
            )
            return
        build_data["pure_python"] = False
        build_data["infer_tag"] = True
        for library in (folder / "stube").rglob(f"*{EXTENSION_SUFFIXES[0]}"):
            build_data["force_include"][str(library)] = library.relative_to(folder).as_posix()

    def finalize(self, version, build_data, artifact_path):
        if self.folder:
            self.folder.cleanup()


def compile_into(folder):
    from mypyc.build import mypycify
    from setuptools import setup

    ignore = shutil.ignore_patterns("__pycache__", "static")
    shutil.copytree(SOURCE, folder / "stube", ignore=ignore, dirs_exist_ok=True)
    os.chdir(folder)
    modules = [
        str(path)
        for place, names in HOT.items()
        for name in names.split()
        for path in sorted(Path("stube").glob(f"{place}/{name}.py"))
    ]
    # The build needs none of the package's dependencies, since hot modules use none.
    checks = ["--config-file=", "--no-site-packages", "--ignore-missing-imports"]
    extensions = mypycify(
        [*checks, "--follow-imports=silent", *modules],
        opt_level="1",
        debug_level="0",
        group_name="stube.engine",
    )
    for extension in extensions:
        if "-Werror" in extension.extra_compile_args:
            # A newer compiler's warning is no reason to fall back. Fused multiplication would
            # round differently from plain Python, and bots would then play other games.
            extension.extra_compile_args = [
                *extension.extra_compile_args,
                "-Wno-error",
                "-ffp-contract=off",
            ]
    setup(
        name="stube",
        packages=[],
        ext_modules=extensions,
        script_args=["--quiet", "build_ext", "--inplace"],
    )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    compile_into(Path(sys.argv[1]).resolve())
