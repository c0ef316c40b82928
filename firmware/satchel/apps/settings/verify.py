"""Opens this app's records, to check a backup. Boards do not get this module."""

from satchel.apps.settings.checks import SELF_TEST_RECORD
from satchel.shell.verify import decodes
from satchel.store.settings import RECORD, Settings

RECORDS = {
    RECORD: decodes(RECORD, Settings.decode),
    SELF_TEST_RECORD: decodes(SELF_TEST_RECORD, bytes.decode),
}
