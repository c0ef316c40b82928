"""The files that users write: bags and game records, and the text under all formats."""
