"""Content packs: tiles, numbers, events, shops, bosses and their words."""
