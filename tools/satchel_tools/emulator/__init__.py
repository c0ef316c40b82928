"""An emulated Pico, for anyone who supplies a stock image, and the benchmark that runs on it."""
