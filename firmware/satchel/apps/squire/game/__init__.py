"""The whole game on the gadget."""
