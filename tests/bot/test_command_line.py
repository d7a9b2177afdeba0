"""What holds for `hoshi` as a whole."""

import re
import subprocess
import sys

from click.testing import CliRunner

from bot.cli import main

RELEASED = {"run", "doctor", "demo", "backup", "judge", "verify", "content", "simulate", "train", "puzzles"}


def test_every_command_that_help_lists_can_be_opened():
    listed = set(re.findall(r"^  ([a-z]+)  ", CliRunner().invoke(main, ["--help"]).stdout, re.M))
    assert listed >= RELEASED
    for name in listed:
        assert CliRunner().invoke(main, [name, "--help"]).stdout.startswith(f"Usage: main {name} ")
    assert "No such command 'rn'" in CliRunner().invoke(main, ["rn"]).stderr


def test_help_loads_neither_the_rules_nor_a_large_library():
    script = "import sys; from bot.cli import main; main(['--help'], standalone_mode=False); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "click" in loaded and not loaded & {"rules", "pydantic", "numpy", "discord"}
