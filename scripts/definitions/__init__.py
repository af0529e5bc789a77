"""The steps from WordNet to the game's definitions, for build_definitions.py."""
