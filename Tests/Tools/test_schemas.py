import json
import re
import subprocess

import jsonschema
import pytest
import yaml


def test_examples_and_converted_dumps_are_valid(validator, project, utter):
    for path in (*project.glob("Examples/Screens/*.json"), *project.glob("Tests/Fixtures/version-*/screen.json")):
        validator("tree.json").validate(json.loads(path.read_text()))
    for path in project.glob("Tests/Fixtures/dumps/*"):
        validator("tree.json").validate(json.loads(subprocess.check_output([utter, "convert", path])))
    for path in (project / "Examples/checkout.jsonl", *project.glob("Tests/Fixtures/version-*/*.jsonl")):
        for line in path.read_text().splitlines():
            validator("event.json").validate(json.loads(line))
    for path in (project / "Config/utter.yaml", project / "Examples/CashMachine/utter.yaml",
                 *project.glob("Tests/Fixtures/version-*/utter.yaml")):
        validator("configuration.json").validate(yaml.safe_load(path.read_text()))


def test_a_misspelt_key_is_invalid(validator):
    with pytest.raises(jsonschema.ValidationError):
        validator("event.json").validate({"type": "tree", "tree": {"children": [{"lable": "Pay"}]}})


def test_schemas_have_every_key_that_utter_knows(schemas, utter, tmp_path):
    def known(*arguments, text):
        command = [utter, *arguments]
        done = subprocess.run(command, check=False, input=text, text=True, capture_output=True, cwd=tmp_path)
        return set(re.search("use one of (.*)", done.stderr).group(1).split(", "))

    unknown = '"zzzzzzzz": 1'
    assert known("read", "-", text=f'{{"label": "A", {unknown}}}') == set(
        schemas["tree.json"]["definitions"]["node"]["properties"]
    )
    assert known("replay", "-", text=f'{{"type": "stop", {unknown}}}') == set(schemas["event.json"]["properties"])
    assert known("read", "-", text='{"label": "A", "flow": "block", "role": "zzzzzzzz"}') == set(
        schemas["tree.json"]["definitions"]["role"]["enum"]
    )
    options = schemas["configuration.json"]["properties"]
    assert known("voices", "--config", "-", text=unknown) == set(options)
    assert known("voices", "--config", "-", text=f"audit: {{{unknown}}}") == set(options["audit"]["properties"])
