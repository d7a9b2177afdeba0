"""`--against-builtin`: what a pack changed, and which of its figures differ by more than noise."""

import json
from collections.abc import Iterator, Mapping
from math import hypot
from statistics import NormalDist
from typing import Any

import click
from rich import box
from rich.console import Console
from rich.table import Table

from rules.content import pack
from rules.content.schema import Content

against_builtin_option = click.option(
    "--against-builtin", is_flag=True, help="Also play the built-in pack, and show what differs beyond noise."
)
_NORMAL = NormalDist()


def check_differs(content: Content) -> None:
    if content is pack.builtin():
        raise click.UsageError("--against-builtin needs a pack to compare: give --content DIR.")


def compare(content: Content, report: dict[str, Any], builtin: dict[str, Any]) -> dict[str, Any]:
    """Both reports give each figure's 95% interval under `KEY_interval`."""
    ours, theirs = _flat(report), _flat(builtin)
    keys = [key for key in ours if f"{key}_interval" in ours.keys() & theirs.keys()]
    # Among this many figures some would differ by chance, so the 5% is shared among them all.
    strictness = _NORMAL.inv_cdf(1 - 0.025 / max(1, len(keys))) / _NORMAL.inv_cdf(0.975)
    figures = {}
    for key in keys:
        noise = strictness * hypot(
            *((high - low) / 2 for low, high in (ours[f"{key}_interval"], theirs[f"{key}_interval"]))
        )
        figures[key] = {"builtin": theirs[key], "pack": ours[key], "beyond_noise": abs(ours[key] - theirs[key]) > noise}
    return {"changed": list(_changes(content)), "figures": figures}


def print_comparison(comparison: dict[str, Any]) -> None:
    console, figures = Console(highlight=False, markup=False), comparison["figures"]
    console.print("\nWhat the pack changed:", *comparison["changed"] or ["nothing that a game depends on"], sep="\n  ")
    table = Table("beyond noise", "built in", "pack", box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for key, each in figures.items():
        if each["beyond_noise"]:
            table.add_row(key, f"{each['builtin']:g}", f"{each['pack']:g}")
    console.print("", *[table] * bool(table.row_count))
    console.print(f"The other {len(figures) - table.row_count} figures differ by no more than noise.")


def _changes(content: Content) -> Iterator[str]:
    before, after = (_flat(json.loads(pack.to_json(each))) for each in (pack.builtin(), content))
    for key in before | after:
        if before.get(key) != after.get(key) and not key.startswith(("locales.", "art.")):
            yield f"{key}: {json.dumps(before.get(key))} → {json.dumps(after.get(key))}".replace("null", "none")


def _flat(value: Any, key: str = "") -> dict[str, Any]:
    if isinstance(value, list) and any(isinstance(each, dict) for each in value):
        value = dict(enumerate(value, 1))
    if not isinstance(value, Mapping):
        return {key: value}
    return {k: v for name, inner in value.items() for k, v in _flat(inner, f"{key}.{name}".lstrip(".")).items()}
