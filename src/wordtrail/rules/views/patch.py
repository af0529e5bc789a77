"""The JSON Patch (RFC 6902) that turns one value into another."""

from collections.abc import Iterator

from wordtrail.rules.model.shapes import Change

# With fewer entries than this, changing most of them is still short.
_MANY = 8


def patch(before: object, after: object, path: str = "") -> list[Change]:
    """Keys are ids and field names, so none needs escaping."""
    if before is after or before == after:
        return []
    if isinstance(before, dict) and isinstance(after, dict) and (before or not path):
        changes = list(_of_object(before, after, path))
        is_flat = all(isinstance(value, int) for value in after.values())
        if not (path and is_flat and len(changes) > max(_MANY, len(after) // 2)):
            return changes
    elif isinstance(before, list) and isinstance(after, list) and before and after:
        return list(_of_list(before, after, path))
    return [{"op": "replace", "path": path, "value": after}]


def _of_object(before: dict[str, object], after: dict[str, object], path: str) -> Iterator[Change]:
    for key in before.keys() - after.keys():
        yield {"op": "remove", "path": f"{path}/{key}"}
    for key, value in after.items():
        if key not in before:
            yield {"op": "add", "path": f"{path}/{key}", "value": value}
        elif before[key] != value:
            yield from patch(before[key], value, f"{path}/{key}")


def _of_list(before: list[object], after: list[object], path: str) -> Iterator[Change]:
    if len(before) == len(after):
        for at, (old, new) in enumerate(zip(before, after, strict=True)):
            yield from patch(old, new, f"{path}/{at}")
        return
    shorter, longer = sorted((before, after), key=len)
    at = next((n for n, item in enumerate(shorter) if item != longer[n]), len(shorter))
    if len(longer) - len(shorter) > 1 or shorter[at:] != longer[at + 1 :]:
        yield {"op": "replace", "path": path, "value": after}
    elif longer is after:
        yield {"op": "add", "path": f"{path}/{at}", "value": after[at]}
    else:
        yield {"op": "remove", "path": f"{path}/{at}"}
