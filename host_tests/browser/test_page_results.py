"""The page's download of the results."""

from playwright.sync_api import expect

from satchel.page.results import csv_text
from satchel.shell.verify import MemoryStorage
from satchel_tools.reports.results import read
from support.results import EVENING, played, with_people
from support.web import in_sheet, shows, store


def opened(page, address, records):
    store(page, address, records)
    page.goto(address)
    shows(page, "Satchel")
    return in_sheet(page, "Saves").get_by_role("button", name="Download results")


def test_the_download_is_the_commands_csv(page, address):
    storage = played(EVENING, with_people(["민준", "=SUM(A1)", 'a,"b"', "007"]))
    button = opened(page, address, storage.records)
    with page.expect_download() as download:
        button.tap()
    assert download.value.path().read_bytes() == csv_text(read(storage, MemoryStorage())).encode()


def test_a_damaged_page_of_results_is_named(page, address):
    opened(page, address, {"results-0": b"broken"}).tap()
    expect(page.get_by_role("alert")).to_contain_text("results-0 is damaged")
