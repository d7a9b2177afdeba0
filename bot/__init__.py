"""The application: command line, Discord client, storage and rendering."""
