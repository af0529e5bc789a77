"""Builds the word graphs, the definitions and the client into the wheel, so none is committed."""

import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

BUILD_GRAPHS = "from wordtrail.words import bundled; bundled.dictionary(); bundled.dealing_words()"


class BuildHook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        """Node from PyPI, only where PATH has none that is new enough."""
        command = [sys.executable, "scripts/npm.py", "--needs"]
        return subprocess.check_output(command, cwd=self.root, text=True).split()

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        with_source = f"import sys; sys.path.insert(0, 'src'); {BUILD_GRAPHS}"
        for what, arguments in (
            ("the dictionary", ["-c", with_source]),
            ("the definitions", ["scripts/build_definitions.py"]),
            ("the client", ["scripts/npm.py", "run", "build"]),
        ):
            if subprocess.run([sys.executable, *arguments], cwd=self.root).returncode:
                sys.exit(f"Building {what} failed; the cause is above.")
