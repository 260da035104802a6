"""These tests need Python's libraries: a JSON Schema validator and a pseudo-terminal."""

import json
import os
from pathlib import Path

import jsonschema
import pytest


@pytest.fixture
def utter():
    return os.environ["UTTER"]


@pytest.fixture
def project():
    return Path(__file__).resolve().parents[2]


@pytest.fixture
def schemas(project):
    return {path.name: json.loads(path.read_text()) for path in (project / "Config/schemas").glob("*.json")}


@pytest.fixture
def validator(schemas):
    """Gives a validator for a schema's name."""
    store = {f"file:///{name}": schema for name, schema in schemas.items()}

    def make(name):
        resolver = jsonschema.RefResolver(f"file:///{name}", schemas[name], store=store)
        return jsonschema.Draft7Validator(schemas[name], resolver=resolver)

    return make
