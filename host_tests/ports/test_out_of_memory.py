from support import interpreter


def test_a_heap_that_stays_full_restarts_the_board_but_never_in_a_loop(tmp_path):
    interpreter.prepare(tmp_path)
    assert interpreter.run(tmp_path, "out_of_memory.py", "pressed") == "restarted\n"
    assert interpreter.run(tmp_path, "out_of_memory.py") == "stopped\n"
