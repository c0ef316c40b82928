"""What only the web page needs of the firmware. Boards do not get this package."""
