"""A JSON object from a file, whose fields may hold anything until they are checked."""

from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")

Document: TypeAlias = dict[str, Any]


def field(document: object, key: str, kind: type[T], *, missing: T | None = None) -> T:
    """A value of exactly this type from a JSON object. Raises ValueError otherwise."""
    value = document.get(key, missing) if isinstance(document, dict) else None
    if type(value) is not kind:
        raise ValueError(f"{key} is not a {kind.__name__}")
    return value
