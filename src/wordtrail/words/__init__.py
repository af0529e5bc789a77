"""The dictionary, boards, dealing and the solver. Nothing here knows about players or games."""
