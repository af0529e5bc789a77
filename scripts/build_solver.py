"""Compile the C solver into the package. `CC` names the compiler, and `CFLAGS` adds to its flags.

    python scripts/build_solver.py
    python scripts/build_solver.py --check    # keep nothing, and fail on any warning

The build hook carries on if this fails, since the Python solver can serve instead.
"""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

SOLVER = Path(__file__).resolve().parent.parent / "src" / "wordtrail" / "words" / "solver"
LIBRARY = SOLVER / "_solver.abi3.so"
HEADERS = Path(sysconfig.get_path("include"))
STRICT = ("-Wall", "-Wextra", "-Werror")


def compiler() -> list[str]:
    return shlex.split(os.environ.get("CC", "")) or ["cc" if shutil.which("cc") else "gcc"]


def obstacle() -> str | None:
    """Why the solver cannot be compiled here, if it cannot."""
    if os.name != "posix":
        return "it is not built on Windows"
    if sys.implementation.name != "cpython" or sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "this Python lacks CPython's stable ABI"
    if not shutil.which(compiler()[0]):
        return "there is no C compiler"
    if not (HEADERS / "Python.h").exists():
        return "Python's headers are missing (python3-dev on Debian)"
    return None


def compile_to(library: Path, *flags: str) -> bool:
    link = ["-bundle", "-undefined", "dynamic_lookup"] if sys.platform == "darwin" else ["-shared"]
    command = [
        *compiler(),
        *("-std=c11", "-O2", "-fPIC", "-fvisibility=hidden", f"-I{HEADERS}"),
        *shlex.split(os.environ.get("CFLAGS", "")),
        *flags,
        *link,
        *sorted(SOLVER.glob("c/*.c")),
        *("-o", library),
    ]
    return subprocess.run(command).returncode == 0


def build() -> bool:
    # Renamed into place, because a running server may have the old file mapped.
    with tempfile.TemporaryDirectory(dir=SOLVER, prefix=".build") as folder:
        draft = Path(folder, LIBRARY.name)
        load = [sys.executable, "-I", "-c", "import sys; sys.path[:] = ['.']; import _solver"]
        if not compile_to(draft) or subprocess.run(load, cwd=folder).returncode:
            return False
        draft.replace(LIBRARY)
    return True


def check() -> None:
    if reason := obstacle():
        print(f"The C solver is not checked: {reason}.")
        return
    with tempfile.TemporaryDirectory() as folder:
        if not compile_to(Path(folder, LIBRARY.name), *STRICT):
            sys.exit(1)


def main(arguments: list[str]) -> None:
    if arguments == ["--check"]:
        check()
    elif (reason := obstacle()) or not build():
        # One left by an earlier build may not match the source.
        LIBRARY.unlink(missing_ok=True)
        sys.exit(f"The slower Python solver will serve, not the C one: {reason or 'see above'}.")


if __name__ == "__main__":
    main(sys.argv[1:])
