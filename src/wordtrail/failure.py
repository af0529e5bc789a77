"""What the operator can put right."""


class Failure(Exception):
    """Its message is one line that names the cause, and holds no password."""
