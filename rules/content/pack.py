"""A pack as a folder of TOML files, and as the JSON that games and records keep."""

import hashlib
import json
import re
import tomllib
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from rules.content import art
from rules.content.checks import Problem, cross_check
from rules.content.schema import BUILTIN as BUILTIN
from rules.content.schema import LANGUAGES, Content
from rules.files import KIB, MISTAKES_SHOWN, BadInput, check_shape, mistakes, read_text

FILE_LIMIT = 128 * KIB
_MOST_VALUES, _MOST_LANGUAGES = 30_000, 12
_SECTIONS = ("numbers", "tiles", "events", "shops", "bosses")
_OPTIONAL = ("starfall", "ladder")
FILES = (
    *(f"{section}.toml" for section in (*_SECTIONS, *_OPTIONAL)),
    *(f"locales/{language}.toml" for language in LANGUAGES),
)
_CONTENT = TypeAdapter(Content)


class ContentError(BadInput):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(islice(problems, MISTAKES_SHOWN))
        super().__init__("\n".join(map(str, self.problems)))


@cache
def builtin() -> Content:
    return load(BUILTIN)


def load(folder: Path) -> Content:
    """Read a pack, or raise `ContentError` with every mistake found."""
    tables: dict[str, Any] = {}
    problems = []
    languages = sorted(file.stem for file in folder.glob("locales/[a-z][a-z].toml"))
    if len(languages) > _MOST_LANGUAGES:
        raise ContentError([Problem("locales", "", f"holds more than {_MOST_LANGUAGES} languages")])
    sections = (*_SECTIONS, *(name for name in _OPTIONAL if (folder / f"{name}.toml").exists()))
    for file in (*(f"{name}.toml" for name in sections), *(f"locales/{name}.toml" for name in languages)):
        try:
            tables[file] = _read_toml(folder / file)
        except BadInput as error:
            problems.append(Problem(file, "", str(error)))
    drawings = _read_art(folder, problems)
    if problems:
        raise ContentError(problems)
    data = {section: tables[f"{section}.toml"] for section in sections} | {"art": drawings}
    data["locales"] = {language: tables[f"locales/{language}.toml"] for language in languages}
    try:
        content = _CONTENT.validate_python(data)
    except ValidationError as error:
        raise ContentError(_locate(key, cause) for key, cause in mistakes(error)) from error
    if problems := list(cross_check(content)):
        raise ContentError(problems)
    return content


def _read_art(folder: Path, problems: list[Problem]) -> dict[str, str]:
    drawings: dict[str, str] = {}
    for path in sorted(each for name in art.FOLDERS for each in folder.glob(f"art/{name}/[!.]*.[sS][vV][gG]")):
        try:
            if not path.resolve().is_relative_to(folder.resolve()):
                raise BadInput("is a link to a file outside the pack")
            drawings[f"{path.parent.name}/{path.stem}"] = art.cleaned(read_text(path, art.FILE_LIMIT))
        except BadInput as error:
            problems.append(Problem(path.relative_to(folder).as_posix(), "", str(error)))
        if sum(map(len, drawings.values())) > art.TOTAL_LIMIT or len(problems) > MISTAKES_SHOWN:
            problems.append(Problem("art", "", f"holds more than {art.TOTAL_LIMIT // KIB} KiB, or too many mistakes"))
            break
    return drawings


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


@lru_cache(maxsize=8)
def in_usual_order(content: Content) -> Content:
    """With the built-in pack's ids first, in its order, and then the rest sorted.

    A digest depends on the order, and a tool that saves a record again may sort its keys.
    """

    def ordered(value: Any, model: Any) -> Any:
        if not isinstance(value, dict):
            return value
        model = model if isinstance(model, dict) else {}
        return {key: ordered(value[key], model.get(key)) for key in (*model, *sorted(value)) if key in value}

    return from_json(json.dumps(ordered(json.loads(to_json(content)), json.loads(to_json(builtin())))))


def _read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path, FILE_LIMIT)
    # tomllib takes memory by the square of a dotted key's length.
    if re.search(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){130}""", text):
        raise BadInput("is nested too deeply")
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadInput(str(error)[:200]) from error
    except RecursionError as error:
        raise BadInput("is nested too deeply") from error
    except ValueError as error:
        raise BadInput("holds a number that is too large") from error
    check_shape(table, _MOST_VALUES)
    return table
