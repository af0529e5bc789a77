"""Install uv into .tools/, with nothing but the standard library to start from."""

import hashlib
import importlib.util
import subprocess
import sys
import urllib.request
from pathlib import Path

TOOLS = Path(__file__).resolve().parent.parent / ".tools"
UV = "uv>=0.8,<1"
PIP_URL = (
    "https://files.pythonhosted.org/packages/b7/3f/"
    "945ef7ab14dc4f9d7f40288d2df998d1837ee0888ec3659c813487572faa/pip-25.2-py3-none-any.whl"
)
PIP_SHA256 = "6d67a2b4e7f14d8b31b8b52648866fa717f45a1eb70e83002f4331d07e953717"


def pip_command() -> list[str]:
    """Debian's Python comes with neither pip nor ensurepip, but pip runs from inside its wheel."""
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    try:
        with urllib.request.urlopen(PIP_URL, timeout=60) as response:
            content = response.read()
    except OSError as error:
        sys.exit(f"Cannot download pip ({error}). Install pip or uv, and try again.")
    if hashlib.sha256(content).hexdigest() != PIP_SHA256:
        sys.exit("The download of pip is damaged. Try again.")
    TOOLS.mkdir(exist_ok=True)
    wheel = TOOLS / "pip.whl"
    wheel.write_bytes(content)
    return [sys.executable, str(wheel / "pip")]


def main() -> int:
    options = ["--quiet", "--disable-pip-version-check", "--upgrade", "--target", str(TOOLS)]
    return subprocess.run([*pip_command(), "install", *options, UV]).returncode


if __name__ == "__main__":
    sys.exit(main())
