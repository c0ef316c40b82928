"""Compiles strings, icons, fonts and packs into the files that the gadget reads."""
