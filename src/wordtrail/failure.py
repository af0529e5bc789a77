"""What the operator can put right."""


class Failure(Exception):
    """Its message is one line that names the cause, and holds no password."""


def missing_extra(what: str, extra: str) -> Failure:
    return Failure(
        f"{what} needs the {extra} extra: in Wordtrail's folder, pip install '.[{extra}]'"
    )
