import pytest

from tests.support.desktop import Desktop


@pytest.fixture(autouse=True)
def _a_cache_of_its_own(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("ZMEJ_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))


@pytest.fixture
def desktop(tmp_path):
    """Each test has its own, so that no layout or NumLock is left over from another."""
    with Desktop(tmp_path) as desktop:
        desktop.start()
        yield desktop


@pytest.fixture
def files(desktop):
    return desktop.files
