"""Builds the word graphs, definitions, client and C solver into the wheel; none is committed."""

import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

BUILD_GRAPHS = "from wordtrail.words.dictionary import bundled; bundled.build_graphs()"
SOLVER = "/src/wordtrail/words/solver/_solver.abi3.so"
# The stable ABI that words/solver/c/module.c keeps to.
SOLVER_ABI = "cp311-abi3"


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
        self._add_solver(build_data)

    def _add_solver(self, build_data: dict[str, Any]) -> None:
        """Where it does not compile, the wheel stays pure Python."""
        if subprocess.run([sys.executable, "scripts/build_solver.py"], cwd=self.root).returncode:
            return
        platform = self.build_config.builder.get_best_matching_tag().rpartition("-")[2]
        build_data["artifacts"].append(SOLVER)
        build_data.update(pure_python=False, tag=f"{SOLVER_ABI}-{platform}")
