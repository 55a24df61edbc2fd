import pytest

from baton.warehouse import build
from baton.watch import folder, rounds
from tests.support.servers import json_server


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(folder, "SETTLE_SECONDS", 0.03)
    monkeypatch.setattr(rounds, "SECONDS_BETWEEN_POSTS", 0)


@pytest.fixture
def unbuilt(quick, monkeypatch):
    """For tests of all that a watch does besides building."""
    monkeypatch.setattr(build, "build", lambda home: None)


@pytest.fixture
def drop(tmp_path):
    (tmp_path / "drop").mkdir()
    return tmp_path / "drop"


@pytest.fixture
def webhook(monkeypatch):
    """What it took is in `texts`. It first answers with each status in `failures`."""

    class Receiver:
        def __init__(self):
            self.failures, self.texts = [], []

        def answer(self, request):
            if self.failures:
                return self.failures.pop(0), {}, {}
            self.texts.append(request["text"])
            return 202, b"", {}

    receiver = Receiver()
    with json_server(receiver.answer) as (url, _):
        monkeypatch.setenv("BATON_WEBHOOK", f"{url}/hook?sig=s3cret")
        yield receiver
