"""Gives every key many values, and compares each schema's verdict with utter's.

What a schema allows must not be refused. What utter takes without a warning must be allowed, as it is or in its plain
spelling.
"""

import json
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

WORDS = ["", " ", "x", "auto", "en-GB", "+10", "-201", "+901", "0660", "999", "unix_socket:/a", "hw:1,0", "file:/a"]
NUMBERS = [-2e9, -1, 0, 0.5, 1, 2, 10, 79, 80, 200, 201, 900, 901, 10**6, 10**6 + 1, 10**9, 10**9 + 1, 4e10]
LISTS = [[], [""], ["x"], [1], [0, 5], [2, 5], [5, 5], [1, 2, 3], [0, 0, 9, 9], [0, 0, 9, 1e9], ["x"] * 21, [{}], [[]]]
OBJECTS = [{}, {"x": 0, "y": 0, "width": 9, "height": 9}, {"label": "x"}, {"text": "x"}, {"word": "x"}, {"nth": 1}]
VALUES = [True, *WORDS, *NUMBERS, *LISTS, *OBJECTS]
# No schema can know what is on the screen or on the disk, or which keys a style keeps.
BEYOND_SCHEMAS = re.compile(
    "no (stop|element|capture|screen|app|node)|unknown (voice|rotor|target|id|label|key;|modifier)"
    "|nothing (to say|is at)|no such file|cannot be read|is empty|not in the format|cannot read"
    "|is for the app|only for a move by heading|unknown key .*; give a character, or a name"
)
SHORTEST_EVENTS = {
    "tree": {"tree": {"label": "x"}},
    "liveRegionChanged": {"before": {"label": "x"}, "after": {"label": "y"}},
    "focus": {"node": {"label": "x"}},
    "valueChanged": {"target": "x", "value": "x"},
    "typed": {"text": "x"},
    "announcement": {"text": "x"},
    "pageScrolled": {"text": "x"},
    "tone": {"name": "click"},
    "key": {"key": "h"},
}


def plain_spellings(value):
    """utter also takes a number or a Boolean as a string and the other way round, and one item for a list."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from ({**value, key: plain} for plain in plain_spellings(inner))
    elif isinstance(value, list):
        yield [str(item) if isinstance(item, int | float) else item for item in value]
        yield from ([plain] for item in value[:1] for plain in plain_spellings(item))
    elif isinstance(value, str):
        yield from [int(value)] if re.fullmatch(r"[+-]?\d+", value) else []
    else:
        yield from (json.dumps(value), [json.dumps(value)], *([bool(value)] if value in (0, 1) else []))
    yield [value]


def disagreements(validator, documents, complaints):
    """A complaint is a message, and whether it is an error."""
    for document, (message, is_error) in zip(documents, complaints, strict=True):
        if validator.is_valid(document):
            if is_error and not BEYOND_SCHEMAS.search(message):
                yield f"allowed, but refused: {document}: {message}"
        elif not message and not any(map(validator.is_valid, plain_spellings(document))):
            yield f"taken, but not allowed: {document}"


def require_agreement(validator, documents, complaints):
    found = list(disagreements(validator, documents, complaints))
    assert not found, "\n".join(found)


def replay(utter, events):
    script = "".join(json.dumps(event) + "\n" for event in [{"type": "stop"}, *events])
    done = subprocess.run([utter, "replay", "-", "--json"], check=False, input=script, text=True, capture_output=True)
    answers = [reply for reply in map(json.loads, done.stdout.splitlines()) if reply["type"] in ("accepted", "error")]
    return [(reply.get("message") or "".join(reply.get("warnings", [])), "message" in reply) for reply in answers[1:]]


def values_for(key_schema):
    return VALUES + key_schema.get("enum", [])


def test_the_schema_and_utter_agree_on_events(schemas, validator, utter):
    keys = schemas["event.json"]["properties"]
    events = [{"type": kind} for kind in keys["type"]["enum"]]
    for rule in schemas["event.json"]["allOf"]:
        kind = rule["if"]["properties"]["type"]["enum"][0]
        shortest = {"type": kind, **SHORTEST_EVENTS.get(kind, {})}
        own = set(re.findall(r"\w+", json.dumps(rule["then"]["propertyNames"]))) | ({"at"} if kind == "stop" else set())
        for key in keys.keys() - {"type", "tree", "source", "file", "node", "before", "after", "liveRegion"}:
            tried = values_for(keys[key]) if key in own else [1, "x"]
            events += [{**shortest, key: value} for value in tried]
    parts = ["id", "label", "point", "stop", "uid"]
    events += [{"type": "focus", "target": {part: value}} for part in parts for value in VALUES]
    require_agreement(validator("event.json"), events, replay(utter, events))


def test_the_schema_and_utter_agree_on_trees(schemas, validator, utter):
    definitions = schemas["tree.json"]["definitions"]
    keys = definitions["node"]["properties"]
    nodes = [{key: value} for key in keys.keys() - {"$schema"} for value in values_for(keys[key])]
    nodes += [{"role": role, **flow} for role in definitions["role"]["enum"] for flow in ({}, {"flow": "block"})]
    for wrap, inner in [
        (lambda part: {"cell": part}, keys["cell"]),
        (lambda part: {"markup": part}, definitions["markup"]),
        (lambda part: {"content": [part]}, keys["content"]["items"]),
        (lambda part: {"hint": [{"text": "x", **part}]}, definitions["span"]),
    ]:
        nodes += [wrap({key: value}) for key, schema in inner["properties"].items() for value in values_for(schema)]
    trees = [{"label": "x", **node} for node in nodes]
    events = [{"type": "tree", "format": "utter", "tree": tree} for tree in trees]
    require_agreement(validator("tree.json"), trees, replay(utter, events))


def test_the_schema_and_utter_agree_on_configurations(schemas, validator, utter, tmp_path):
    def complaint(document):
        command = [utter, "voices", "--config", "-"]
        done = subprocess.run(
            command, check=False, input=json.dumps(document), text=True, capture_output=True, cwd=tmp_path
        )
        return done.stderr, done.returncode != 0

    keys = schemas["configuration.json"]["properties"]
    few = ["", "x", "auto", "en-GB", "0660", "999", "a_socket:b", -1, 1, 80, 201, 901, [], ["x"], {}]
    documents = [{key: value} for key, schema in keys.items() for value in few + schema.get("enum", [])]
    entries = [{"word": "x"}, {"say": "x"}, {"word": "x", "say": "y"}, {"pattern": "x", "phonemes": "y"}]
    documents += [{"lexicon": {tag: [entry]}} for tag in ("en", "x") for entry in entries]
    documents += [{"mask": [{"kind": kind}]} for kind in ("time", "x", ["date"], {})]
    documents += [{"wordings": {"x": labels}} for labels in ("", "y", [], [" "], ["y"] * 20, ["y"] * 21)]
    with ThreadPoolExecutor() as pool:
        complaints = list(pool.map(complaint, documents))
    require_agreement(validator("configuration.json"), documents, complaints)
