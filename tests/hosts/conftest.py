import pytest
import trustme


@pytest.fixture(autouse=True)
def empty_home(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))


@pytest.fixture
def url(postgres):
    with postgres.database() as url:
        yield url


@pytest.fixture(scope="session")
def authority():
    return trustme.CA()


@pytest.fixture
def root_file(authority, tmp_path):
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    return str(tmp_path / "authority.pem")
