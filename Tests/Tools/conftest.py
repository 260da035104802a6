"""These tests need Python's libraries: a JSON Schema validator and a pseudo-terminal."""

import os
from pathlib import Path

import pytest


@pytest.fixture
def utter():
    return os.environ["UTTER"]


@pytest.fixture
def project():
    return Path(__file__).resolve().parents[2]
