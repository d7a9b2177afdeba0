"""Slash commands and buttons, turned into calls on the engine."""

from cogs.alone import Alone
from cogs.analysis import Analysis
from cogs.community import Community
from cogs.duel import Duel
from cogs.events import Events
from cogs.help import Help
from cogs.places import Places
from cogs.play import Play
from cogs.privacy import Privacy
from cogs.puzzles import Puzzles
from cogs.setting_out import SettingOut
from cogs.settings import Settings

COGS = (Duel, Alone, SettingOut, Play, Analysis, Puzzles, Community, Events, Help, Settings, Privacy, Places)
