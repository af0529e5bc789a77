"""How an operator has judged a player."""

from typing import Literal

# Hidden is off the public tables, and never rated. Suspended is that, and cannot sign in.
Standing = Literal["good", "hidden", "suspended"]
