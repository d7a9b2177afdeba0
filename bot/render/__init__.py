"""Views in, messages out. Nothing here talks to Discord or to the store."""
