"""The parts of build_language.py. None of them knows any one language."""
