import gc

import hypothesis
import pytest

from support.games import Lair

gc.set_threshold(100_000)  # builds keep large syntax trees, which each collection walks
hypothesis.settings.register_profile(
    "quick", derandomize=True, deadline=None, max_examples=60, database=None
)
hypothesis.settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption(
        "--record", action="store_true", help="record pictures anew instead of comparing"
    )
    parser.addoption("--presses", type=int, default=20_000, help="for the monkey")
    parser.addoption("--soak", type=int, default=5_000, help="presses for the soak")


@pytest.fixture
def lair():
    return Lair()


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
