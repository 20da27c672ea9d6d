import os
import subprocess
import sys

import pytest

from logreg_lab.files import write_new


def test_a_write_that_is_killed_leaves_no_part_of_the_file(tmp_path):
    script = """import os, pathlib, sys
from logreg_lab.files import write_new
pathlib.Path.write_bytes = lambda path, content: (path.touch(), os._exit(7))
write_new(pathlib.Path(sys.argv[1]), b"whole")"""
    assert subprocess.run([sys.executable, "-c", script, tmp_path / "a"]).returncode == 7
    assert write_new(tmp_path / "a", b"whole")
    assert (tmp_path / "a").read_bytes() == b"whole"


@pytest.mark.parametrize("has_links", [True, False])
def test_it_replaces_nothing_and_leaves_no_draft(tmp_path, monkeypatch, has_links):
    def refuse(*_):
        raise PermissionError

    if not has_links:
        monkeypatch.setattr(os, "link", refuse)
    assert [write_new(tmp_path / "a", content) for content in (b"1", b"2")] == [True, False]
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("a", b"1")]


def test_an_error_names_the_users_file(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"report\.html"):
        write_new(tmp_path / "nowhere" / "report.html", b"")
