"""What import-linter cannot say about the layout."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

from rules.engine.games.modes import MODES

ROOT = Path(__file__).parents[1]
PACKAGES = ("bot", "cogs", "rules")
SOURCES = [file for package in PACKAGES for file in (ROOT / package).rglob("*.py")]


def test_no_imports_form_a_cycle_even_for_type_checking():
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports) > 100


def test_nothing_compares_the_name_of_a_games_kind():
    comparison = re.compile(rf"""kind\W* (==|!=|=|in|IN|not in) \W*["']({"|".join(MODES)})["']""")
    assert [file.name for file in SOURCES if comparison.search(file.read_text("utf-8"))] == ["modes.py"]
