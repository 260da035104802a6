"""`attach` answers questions about the page in JSON, so that a client needs no second utter."""

import json

import pytest

SHED = "<h1>Shed</h1><main><label><input type=checkbox>Locked, twice</label></main>"


@pytest.fixture
def ask(site, utter):
    def ask(html, *questions, flags=()):
        done = utter("attach", "--open", site(html), "--json", *flags, events=questions)
        return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]

    return ask


def of_type(kind, replies):
    return [reply for reply in replies if reply["type"] == kind]


def test_a_snapshot_is_given_between_accepted_and_done(ask):
    status, replies = ask(SHED, {"type": "snapshot", "within": "main", "tag": 1})
    accepted, answer, done = (reply for reply in replies if reply.get("tag") == 1)
    assert (status, accepted["type"], answer["passes"], done["type"]) == (0, "accepted", True, "done")
    assert "Locked, twice" in answer["text"] and "heading" not in answer["text"]


def test_a_check_writes_only_when_told_to_and_gives_each_change(ask, tmp_path):
    check = {"type": "check", "file": "shed.spoken"}
    status, replies = ask(SHED, check)
    assert (status, of_type("answer", replies)[0]["result"]) == (1, "missing")
    assert not (tmp_path / "shed.spoken").exists()

    tick = {"type": "activate", "target": {"label": "Locked, twice"}}
    status, replies = ask(SHED, check | {"update": True}, check, tick, check)
    assert [answer["passes"] for answer in of_type("answer", replies)] == [True, True, False]
    assert (status, [change["kind"] for change in of_type("answer", replies)[2]["changes"]]) == (1, ["state"])


def test_an_audit_gives_its_findings(ask):
    status, replies = ask(SHED + "<button></button>", {"type": "audit"})
    assert status == 1
    assert [finding["rule"] for finding in of_type("answer", replies)[0]["findings"]] == ["missing-label"]


@pytest.mark.parametrize(
    ("html", "question", "cause"),
    [
        (SHED, {"type": "audit", "within": "footer"}, "footer"),
        (SHED, {"type": "snapshot", "of": "flow"}, "--record"),
        (SHED + "<ul aria-busy=true><li>Hoe</ul>", {"type": "snapshot", "timeout": 100}, "no verdict"),
    ],
)
def test_a_question_that_cannot_be_answered_in_full_is_an_error(ask, html, question, cause):
    status, replies = ask(html, question)
    assert (status, of_type("answer", replies)) == (2, [])
    assert cause in of_type("error", replies)[0]["message"]


def test_a_misspelt_key_refuses_the_question(ask):
    _, replies = ask(SHED, {"type": "audit", "withn": "main"})
    assert not of_type("answer", replies) and 'did you mean "within"' in of_type("error", replies)[0]["message"]


def test_an_utterance_keeps_its_parts_whatever_commas_they_hold(ask):
    _, replies = ask(SHED, {"type": "move", "by": "control", "tag": 1})
    said = next(reply for reply in of_type("started", replies) if reply.get("tag") == 1)
    parts = [(part["field"], part["text"]) for part in said["parts"]]
    assert parts[-3:] == [("label", "Locked, twice"), ("role", "checkbox"), ("state", "not checked")]
