"""The gadget in a browser: a static page round MicroPython's WebAssembly build."""
