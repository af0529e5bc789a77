"""How an operator has judged a player."""

from typing import Literal

# A hidden player is off the public tables and is never rated. A suspended one also cannot sign in.
Standing = Literal["good", "hidden", "suspended"]
