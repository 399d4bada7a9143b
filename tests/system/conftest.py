import pytest

from tests.support.desktop import Desktop


@pytest.fixture
def desktop(tmp_path):
    """Each test has its own, so that no layout or NumLock is left over from another."""
    with Desktop(tmp_path) as desktop:
        desktop.start()
        yield desktop


@pytest.fixture
def files(desktop):
    return desktop.files
