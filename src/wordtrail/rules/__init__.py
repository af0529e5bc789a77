"""The games themselves, as pure functions: no I/O, no clock and no randomness of their own.

events = decide(game, command, now)
game = evolve(game, event)
view(game, viewer, names, now)
"""
