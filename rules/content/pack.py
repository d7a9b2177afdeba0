"""A pack as a folder of TOML files, and as the JSON that games and records keep."""

import hashlib
import tomllib
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from rules.content.checks import Problem, cross_check
from rules.content.schema import BUILTIN as BUILTIN
from rules.content.schema import LANGUAGES, Content
from rules.files import KIB, BadInput, mistakes, read_text

FILE_LIMIT = 128 * KIB
_SECTIONS = ("numbers", "tiles", "events", "shops", "bosses")
FILES = (*(f"{section}.toml" for section in _SECTIONS), *(f"locales/{language}.toml" for language in LANGUAGES))
_CONTENT = TypeAdapter(Content)


class ContentError(BadInput):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__("\n".join(map(str, self.problems)))


@cache
def builtin() -> Content:
    return load(BUILTIN)


def load(folder: Path) -> Content:
    """Read a pack, or raise `ContentError` with every mistake found."""
    tables: dict[str, Any] = {}
    problems = []
    languages = sorted(file.stem for file in folder.glob("locales/[a-z][a-z].toml"))
    for file in (*(f"{name}.toml" for name in _SECTIONS), *(f"locales/{name}.toml" for name in languages)):
        try:
            tables[file] = tomllib.loads(read_text(folder / file, FILE_LIMIT))
        except (BadInput, tomllib.TOMLDecodeError) as error:
            problems.append(Problem(file, "", str(error)))
        except RecursionError:
            problems.append(Problem(file, "", "is nested too deeply"))
    if problems:
        raise ContentError(problems)
    data = {section: tables[f"{section}.toml"] for section in _SECTIONS}
    data["locales"] = {language: tables[f"locales/{language}.toml"] for language in languages}
    try:
        content = _CONTENT.validate_python(data)
    except ValidationError as error:
        raise ContentError(_locate(key, cause) for key, cause in mistakes(error)) from error
    if problems := list(cross_check(content)):
        raise ContentError(problems)
    return content


def _locate(key: str, cause: str) -> Problem:
    parts = key.removesuffix(".[key]").split(".")
    depth = 2 if parts[0] == "locales" else 1
    return Problem("/".join(parts[:depth]) + ".toml", ".".join(parts[depth:]), cause)


def export(folder: Path) -> None:
    """Copy the built-in pack into `folder`. Nothing is written if any of its files is already there."""
    if taken := [Problem(file, "", "already exists") for file in FILES if (folder / file).exists()]:
        raise ContentError(taken)
    for file in FILES:
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_bytes((BUILTIN / file).read_bytes())


def to_json(content: Content) -> str:
    # Without defaults, a field added later leaves the digests of stored packs as they are.
    return _CONTENT.dump_json(content, exclude_defaults=True).decode()


def from_json(text: str) -> Content:
    return _CONTENT.validate_json(text)


@lru_cache(maxsize=32)
def digest(content: Content) -> str:
    return hashlib.sha256(to_json(content).encode()).hexdigest()
