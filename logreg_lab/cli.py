"""The `logreg-lab` command: copy the lessons to a folder and open them in JupyterLab."""

import argparse
import os
import sys
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import quote

from .lessons import copy_lessons, find_lesson

# Settings that open the start page and keep JupyterLab off the internet, and the projector's page.
# They also put the kernel's busy light in the status bar: in the toolbar, it slows every move.
JUPYTER_FILES = Path(__file__).parent / "jupyter"


def parse(arguments: list[str]) -> tuple[argparse.Namespace, list[str]]:
    """Our own options, and the flags that are for JupyterLab."""
    parser = argparse.ArgumentParser(
        prog="logreg-lab",
        usage="%(prog)s [FOLDER] [options] [JupyterLab flags]",
        description="Copy the lessons to FOLDER, keeping every file that is already there, and "
        "open them. Flags not listed here go to JupyterLab.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("folder", nargs="?", type=Path, metavar="FOLDER", help="default: ./logreg-lessons")
    add("--copy-only", action="store_true", help="copy the lessons and stop")
    add("--solutions", action="store_true", help="write solved copies to FOLDER/solutions and stop")
    add("--present", metavar="LESSON", help="open a lesson, by number or name, for a projector")
    # In `--port 9000`, 9000 is the flag's value. So FOLDER counts only before JupyterLab's flags.
    flags = [word for word in parser.parse_known_args(arguments)[1] if word.startswith("-")]
    split = arguments.index(flags[0]) if flags else len(arguments)
    options = parser.parse_args(arguments[:split])
    folder = (options.folder or Path("logreg-lessons")).expanduser().resolve()
    options, flags = parser.parse_known_args([str(folder), *arguments[split:]], options)
    for before, word in zip(["=", *flags], flags, strict=False):
        if not word.startswith("-") and ("=" in before or Path(word).is_dir()):
            parser.error(f"put FOLDER first, or join a flag to its value with =: {word}")
    return options, flags


def write_solutions(folder: Path) -> list[Path]:
    """Like `copy_lessons`, with every exercise filled in."""
    import nbformat

    from .exercises import solved

    return copy_lessons(
        folder, lambda path: nbformat.writes(solved(nbformat.read(path, 4))).encode()
    )


def projector_flags(folder: Path, lesson: Path) -> list[str]:
    """Voilà runs inside JupyterLab's server, so it has that server's token."""
    if not find_spec("voila"):
        sys.exit('--present needs the `present` extra. In the project: pip install ".[present]"')
    return [
        f"--LabApp.default_url=/voila/render/{quote(lesson.relative_to(folder).as_posix())}",
        "--VoilaConfiguration.template=projector",
        "--VoilaConfiguration.show_tracebacks=True",
    ]


def open_jupyterlab(folder: Path, flags: list[str]) -> None:
    for variable in ("JUPYTER_CONFIG_PATH", "JUPYTER_PATH"):
        paths = [os.environ.get(variable), str(JUPYTER_FILES)]
        os.environ[variable] = os.pathsep.join(filter(None, paths))
    from jupyterlab.labapp import LabApp

    LabApp.launch_instance([f"--ServerApp.root_dir={folder}", *flags])


def main() -> None:
    options, flags = parse(sys.argv[1:])
    folder = shown = options.folder
    try:
        print(f"Your lessons are in {folder} ({len(copy_lessons(folder))} new).", flush=True)
        if options.solutions:
            shown = folder / "solutions"
            print(f"The solved copies are in {shown} ({len(write_solutions(shown))} new).")
    except OSError as error:
        sys.exit(f"Cannot write the lessons to {folder}: {error}. Name a folder you can write to.")
    if options.present:
        try:
            lesson = find_lesson(shown, options.present)
        except ValueError as error:
            sys.exit(str(error))
        open_jupyterlab(folder, projector_flags(folder, lesson) + flags)
    elif not (options.copy_only or options.solutions):
        open_jupyterlab(folder, flags)
