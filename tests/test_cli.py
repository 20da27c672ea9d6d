import sys
from pathlib import Path

import nbformat
import pytest

from logreg_lab import cli
from logreg_lab.lessons import find_lesson, lessons


@pytest.fixture
def run(monkeypatch, tmp_path):
    """Runs the command in an empty folder, and returns what JupyterLab would be given."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        opened = []
        monkeypatch.setattr(cli, "open_jupyterlab", lambda *given: opened.extend(given))
        monkeypatch.setattr(sys, "argv", ["logreg-lab", *arguments])
        cli.main()
        return opened

    return run


@pytest.mark.parametrize(
    ("arguments", "folder", "flags"),
    [
        ([], "logreg-lessons", []),
        (["my class", "--port", "9000"], "my class", ["--port", "9000"]),
        (["--port", "9000", "--no-browser"], "logreg-lessons", ["--port", "9000", "--no-browser"]),
    ],
)
def test_it_copies_the_lessons_and_passes_flags_on(run, arguments, folder, flags):
    assert run(*arguments) == [Path(folder).resolve(), flags]
    assert sorted(path.name for path in Path(folder).iterdir()) == [p.name for p in lessons()]


def test_a_folder_after_the_flags_is_not_silently_ignored(run, capsys):
    with pytest.raises(SystemExit):
        run("--port=9000", "mine")
    assert "put FOLDER first" in capsys.readouterr().err


def test_it_restores_what_is_missing_and_overwrites_nothing(run):
    run("here", "--copy-only")
    first, second, third, *_ = sorted(Path("here").iterdir())
    first.write_text("my work")
    second.unlink()
    third.write_bytes(b"")
    assert run("here", "--copy-only") == []
    assert first.read_text() == "my work"
    assert second.read_bytes() == lessons()[1].read_bytes()
    assert third.read_bytes() == lessons()[2].read_bytes()


def test_a_folder_that_cannot_be_made_gets_a_remedy(run):
    Path("file").write_text("")
    with pytest.raises(SystemExit, match="Name a folder you can write to"):
        run("file")


def test_solutions_go_in_a_folder_of_their_own(run):
    assert run("here", "--solutions") == []
    for folder, filled in ((Path("here"), False), (Path("here/solutions"), True)):
        cells = nbformat.read(find_lesson(folder, "1"), 4).cells
        (cell,) = [cell for cell in cells if cell.metadata.get("exercise") == "sigmoid"]
        assert ("np.exp" in cell.source) == filled


@pytest.mark.parametrize("name", ["1", "01", "01_the_s_curve", "notebooks/01_the_s_curve.ipynb"])
def test_present_takes_a_number_or_a_name(run, monkeypatch, name):
    monkeypatch.setattr(cli, "find_spec", lambda _: True)
    _, flags = run("--present", name)
    assert "--LabApp.default_url=/voila/render/01_the_s_curve.ipynb" in flags


def test_present_says_what_is_missing(run, monkeypatch):
    with pytest.raises(SystemExit, match="no lesson '99'"):
        run("--present", "99")
    monkeypatch.setattr(cli, "find_spec", lambda _: None)
    with pytest.raises(SystemExit, match=r"\[present\]"):
        run("--present", "1")
