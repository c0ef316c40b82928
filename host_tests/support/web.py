"""Serves the site, and reads the page."""

import functools
import json
import threading
import time
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

KEY = "satchel /"  # in localStorage
PHONE = {"width": 390, "height": 664}  # what a phone's browser leaves to the page


@contextmanager
def serving(server):
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}/"
    finally:
        server.shutdown()
        server.server_close()


def serving_folder(folder):
    handler = functools.partial(SimpleHTTPRequestHandler, directory=folder)
    return serving(ThreadingHTTPServer(("127.0.0.1", 0), handler))


def shows(page, words):
    """Wait for words on the gadget's screen, and give all of it."""
    expect(page.locator("#words")).to_contain_text(words)
    return page.locator("#words").text_content()


@contextmanager
def clock_stopped(page):
    """For arrow keys, which on a busy machine could last into a repeat. Install the clock first."""
    page.clock.pause_at(time.time() + 60)
    yield
    page.clock.resume()


def stored(page):
    records = json.loads(page.evaluate("key => localStorage[key]", KEY))
    return {name: bytes.fromhex(data) for name, data in records.items()}


def store(page, address, value):
    """Put records, or any text, where the page keeps its saves."""
    if not isinstance(value, str):
        value = json.dumps({name: data.hex() for name, data in value.items()})
    page.goto(address + "licences.txt")
    page.evaluate("([key, value]) => { localStorage[key] = value; }", [KEY, value])


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path()


def stray(page):
    """Whatever is shown but sticks out at the side of the window, or is cut off in its own box."""
    return page.evaluate(
        """[...document.querySelectorAll('button, a, p, h2, select, canvas, td, th')].filter((node) => {
          const box = node.getBoundingClientRect();
          return node.checkVisibility() && !node.closest('.unseen')
            && (box.left < 0 || box.right > innerWidth + 0.5 || node.scrollWidth > node.clientWidth + 1);
        }).map((node) => node.outerHTML.slice(0, 90))"""
    )
