"""The apps, a folder each. docs/apps.md shows how to write one."""
