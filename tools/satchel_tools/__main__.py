"""`python -m satchel_tools` is the `satchel` command."""

from satchel_tools.cli import main

main()
