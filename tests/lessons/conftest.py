from contextlib import nullcontext

import pytest

from tests.unpainted import unpainted


@pytest.fixture(autouse=True)
def paint_only_if_marked(request):
    """These tests read captions and plotted values. One that needs pixels is marked `painted`."""
    with nullcontext() if request.node.get_closest_marker("painted") else unpainted():
        yield
