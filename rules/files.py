"""Reading the files that people write, and naming their mistakes."""

from pathlib import Path

from pydantic import ValidationError

KIB = 1024


class BadInput(ValueError):
    """A file cannot be used. The message is for whoever wrote it."""


def read_text(path: Path, limit: int) -> str:
    """The file as text, or `BadInput` if it is unreadable, not UTF-8 or over `limit` bytes."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
        if len(data) > limit:
            raise BadInput(f"larger than the limit of {limit // KIB} KiB")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise BadInput(f"cannot be read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise BadInput(f"not UTF-8 text (byte {error.start}); save it as UTF-8") from error


def mistakes(error: ValidationError) -> list[tuple[str, str]]:
    """Each mistake as a dotted key and a cause. List items count from 1, as faces do."""
    found = error.errors(include_url=False)
    return [
        (
            ".".join(str(part + 1 if isinstance(part, int) else part) for part in item["loc"]),
            "unknown key" if item["type"].startswith("unexpected_") else item["msg"].removeprefix("Value error, "),
        )
        for item in found
        # A list also counts as too short when one of its items is wrong; only the item is news.
        if not (item["type"] == "too_short" and any(_within(other["loc"], item["loc"]) for other in found))
    ]


def first_mistake(error: ValidationError) -> str:
    key, cause = mistakes(error)[0]
    return f"{key}: {cause}" if key else cause


def _within(inner: tuple[int | str, ...], outer: tuple[int | str, ...]) -> bool:
    return len(inner) > len(outer) and inner[: len(outer)] == outer
