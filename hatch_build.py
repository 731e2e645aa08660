"""Builds the web app into the wheel, so that an installed Stube needs no Node.js."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NO_NODE = (
    "Building Stube from source needs Node.js 20 or later, with npm, for its web app. "
    "Install Node.js, or install Stube from a built wheel."
)


class WebApp(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if self.target_name != "wheel" or version == "editable":
            return
        npm, node = shutil.which("npm"), shutil.which("node")
        if npm is None or node is None:
            raise SystemExit(NO_NODE)
        found = subprocess.check_output([node, "--version"], text=True).strip()
        if int(found.lstrip("v").split(".")[0]) < 20:
            raise SystemExit(f"{NO_NODE} This is Node.js {found}.")

        # In a copy, so that the build neither uses nor disturbs what lies in the checkout.
        self._scratch = tempfile.TemporaryDirectory()
        web, static = Path(self._scratch.name, "web"), Path(self._scratch.name, "static")
        shutil.copytree(Path(self.root, "web"), web, ignore=shutil.ignore_patterns("node_modules"))
        subprocess.run([npm, "ci", "--omit=dev", "--prefer-offline"], cwd=web, check=True)
        subprocess.run([npm, "run", "build", "--", "--outDir", static], cwd=web, check=True)
        build_data["force_include"][str(static)] = "stube/server/static"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if hasattr(self, "_scratch"):
            self._scratch.cleanup()
