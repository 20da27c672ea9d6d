"""Finds the course's exercises. A lesson's are loaded when they are first asked for."""

from collections.abc import Iterator
from importlib import import_module

from ..course import exercise_modules
from .exercise import Exercise

_MODULES = exercise_modules()


def lesson_numbers() -> list[int]:
    return list(_MODULES)


def of_lesson(number: int) -> list[Exercise]:
    return import_module(_MODULES[number]).EXERCISES


def every_exercise() -> Iterator[Exercise]:
    for number in lesson_numbers():
        yield from of_lesson(number)


def find(name: str) -> Exercise | None:
    return next((exercise for exercise in every_exercise() if exercise.name == name), None)
