"""Compiles the rules and the search with mypyc, in a copy of the package, as the wheel does.

    python tools/compile_engine.py FOLDER

The folder can then go on PYTHONPATH.
"""

import os
import shutil
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from tempfile import TemporaryDirectory

SOURCE = Path(__file__).resolve().parent.parent / "src" / "stube"
NO_COMPILER = 77  # the exit status that lets the wheel be built as plain Python

# What runs for each move of a playout, a search or an environment. More would only slow the build.
COMPILED = (
    "core/action_features.py",
    "core/batch.py",
    "core/bits.py",
    "core/history.py",
    "core/rng.py",
    "core/state.py",
    "core/tensor.py",
    "search/*.py",
    "games/*/rules/*.py",
    "games/*/bots/*.py",
    "games/*/display/action_features.py",
    "games/*/display/tensor.py",
)
# Interpreted classes have the hooks as a base.
PLAIN = ("__init__.py", "bot_hooks.py")


def modules(package=SOURCE):
    """As paths from the package's parent."""
    found = []
    for pattern in COMPILED:
        paths = [path for path in sorted(package.glob(pattern)) if path.name not in PLAIN]
        if not paths:
            raise SystemExit(f"No module to compile matches {pattern}.")
        found += [path.relative_to(package.parent) for path in paths]
    return found


def has_compiler():
    """Whether this machine can build any extension at all."""
    from setuptools import Distribution, Extension
    from setuptools.errors import BaseError, CCompilerError

    with TemporaryDirectory() as scratch:
        source = Path(scratch, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        build = Distribution({"ext_modules": [Extension("probe", [str(source)])]})
        build.get_option_dict("build").update(build_base=("", scratch))
        try:
            build.run_command("build_ext")
        except (BaseError, CCompilerError, OSError):
            return False
    return True


def compile_into(folder):
    from mypyc.build import mypycify
    from setuptools import setup

    ignore = shutil.ignore_patterns("__pycache__", "static")
    shutil.copytree(SOURCE, folder / "stube", ignore=ignore, dirs_exist_ok=True)
    os.chdir(folder)
    # The build needs none of the package's dependencies: compiled code leaves NumPy untyped.
    checks = ["--config-file=", "--no-site-packages", "--ignore-missing-imports"]
    extensions = mypycify(
        [*checks, "--follow-imports=silent", *map(str, modules())],
        opt_level="2",
        debug_level="0",
        group_name="stube.engine",
    )
    for extension in extensions:
        if "-Werror" in extension.extra_compile_args:
            # A newer compiler's warning is no reason to fall back. Fused multiplication would
            # round differently from plain Python, and bots would then play other games. Hidden
            # functions call each other directly.
            extension.extra_compile_args = [
                *extension.extra_compile_args,
                "-Wno-error",
                "-ffp-contract=off",
                "-fvisibility=hidden",
            ]
    setup(
        name="stube",
        packages=[],
        ext_modules=extensions,
        script_args=["--quiet", "build_ext", "--inplace"],
    )
    for module in modules():
        if not module.with_suffix(EXTENSION_SUFFIXES[0]).exists():
            raise SystemExit(f"{module} should have been compiled, but is not.")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    if not has_compiler():
        print("There is no C compiler, or Python's headers are missing.", file=sys.stderr)
        sys.exit(NO_COMPILER)
    compile_into(Path(sys.argv[1]).resolve())
