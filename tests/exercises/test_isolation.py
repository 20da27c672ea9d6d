"""Answers that try to end Python, wait for a person or draw: here, and in a real kernel."""

import builtins
import getpass
import os
import sys
import time

import pytest
from jupyter_client.manager import start_new_kernel

from logreg_lab.exercises import attempt, check
from tests.conftest import ROOT


def keeps_going(z):
    try:
        input()
    except BaseException:
        return z


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda z: exit(), "end Python"),
        (lambda z: sys.exit(1), "end Python"),
        (lambda z: input("z?"), "typed"),
        (lambda z: sys.stdin.readline(), "typed"),
        (lambda z: getpass.getpass(), "typed"),
        (keeps_going, "typed"),
        (lambda z: breakpoint(), "debugger"),
        (lambda z: time.sleep(60), "`sleep`"),
    ],
)
def test_it_is_explained_and_never_drives_an_explorer(answer, words):
    def borrowed():
        return builtins.input, sys.stdin, sys.exit, sys.breakpointhook, os._exit, time.sleep

    before = borrowed()
    assert words in check("sigmoid", answer).message
    assert attempt("sigmoid", answer)[0] is not answer
    assert borrowed() == before


def test_in_a_real_kernel(tmp_path):
    expected = {
        "exit()": "end Python",
        "quit()": "end Python",
        "sys.exit()": "end Python",
        "os._exit(0)": "end Python",
        "input()": "typed",
        "getpass()": "typed",
        "pdb.set_trace()": "typed",
        "breakpoint()": "debugger",
        "plt.ginput()": "click",
        "plt.plot(z); plt.show(); plt.pause(60)": "Right.",
        "plt.plot(z)": "Right.",
        "display(z)": "Right.",
    }
    environment = os.environ | {"PYTHONPATH": str(ROOT), "IPYTHONDIR": str(tmp_path)}
    environment.pop("MPLBACKEND", None)
    manager, client = start_new_kernel(env=environment, cwd=str(tmp_path))

    def outputs(code):
        messages = []
        reply = client.execute_interactive(
            code, output_hook=messages.append, allow_stdin=True, stdin_hook=pytest.fail, timeout=60
        )
        assert (reply["content"]["status"], reply["content"]["payload"]) == ("ok", []), code
        shown = [each for each in messages if each["msg_type"] not in ("status", "execute_input")]
        return [each["content"].get("data", {}).get("text/plain") for each in shown]

    try:
        outputs(
            "import os, pdb, sys, numpy as np, matplotlib.pyplot as plt\n"
            "from getpass import getpass\nfrom logreg_lab import check"
        )
        for line, words in expected.items():
            answer = f"def sigmoid(z):\n    {line}\n    return 1 / (1 + np.exp(-z))\n"
            (verdict,) = outputs(answer + "check('sigmoid', sigmoid)")
            assert words in verdict, line
        assert outputs("display(1 + 1)") == ["2"]
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
