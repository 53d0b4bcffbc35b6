"""A conversation on the socket that has every type of frame, and each optional field.

A step is who acts, what they do, and who must then hear a frame with which values. They send a
frame, post to a path, leave, or (with None) wait. A release saves the steps with the fields heard.
"""

from contextlib import ExitStack

AUTHOR, MATE, LEAVE = "teammate1", "teammate2", "leave"
_ROUND = {"round": "01"}
_PUZZLE = {**_ROUND, "puzzle": "01"}


def _id(number):
    return {"id": f"00000000-0000-4000-8000-{number:012}"}


def _edit(number, value, **more):
    return {"type": "edit", **_PUZZLE, **_id(number), "set": [["shade", "r1c1", value]], **more}


def _passed_on(type, **fields):
    return AUTHOR, {"type": type, **fields}, [(MATE, {"type": type, **fields})]


def _fetched(what):
    asked = {"type": "fetch", **_PUZZLE, "id": what, "what": what}
    return AUTHOR, asked, [(AUTHOR, {"type": "fetched", "id": what})]


def _entering(state):
    return [(who, {"type": "round", "state": state}) for who in (AUTHOR, MATE)]


STEPS = [
    (AUTHOR, None, [(AUTHOR, {"type": "hello"}), *_entering("waiting")]),
    (AUTHOR, _edit(1, 1), [(AUTHOR, {"type": "refused", **_id(1), "code": "waiting"})]),
    ("organizer", "rounds/01/open/", _entering("open")),
    (AUTHOR, {"type": "sync"}, [(AUTHOR, {"type": "round"})]),
    (
        AUTHOR,
        _edit(1, 1),
        [(AUTHOR, {"type": "ack", **_id(1)}), (MATE, {"type": "edit", "seq": 1})],
    ),
    (MATE, _edit(2, 0, base=0), [(MATE, {"type": "ack", "seq": 2, "skipped": ["r1c1"]})]),
    (AUTHOR, None, [(AUTHOR, {"type": "heartbeat", "boards": {"01": {"01": 2}}})]),
    _passed_on("cursor", **_PUZZLE, place="r1c1"),
    _passed_on("ping", **_PUZZLE, place="r2c2"),
    _passed_on("vote", **_PUZZLE, **_id(3), act="check", say="ask"),
    _passed_on("chat", **_ROUND, **_id(4), text="Done?"),
    (AUTHOR, "rounds/01/puzzles/02/claim/", [(MATE, {"type": "news"})]),
    *map(_fetched, ("puzzles", "puzzle", "boards", "attempt")),
    ("organizer", "rounds/01/close/", _entering("closed")),
    ("organizer", "rounds/01/publish/", _entering("published")),
    (AUTHOR, _edit(5, 0, copy=True), [(MATE, {"type": "edit", **_id(5), "copy": True})]),
    (AUTHOR, LEAVE, [(MATE, {"type": "left"})]),
]

_KINDS = {bool: "boolean", int: "number", float: "number", str: "text", list: "list"}


def fields_of(value, within=""):
    """Such as "scope", which is null or has fields of its own, and "seq=number"."""
    for each in value if isinstance(value, list) else [value]:
        for name, inner in each.items() if isinstance(each, dict) else ():
            yield within + name
            yield from [f"{within}{name}={_KINDS[type(inner)]}"] if type(inner) in _KINDS else ()
            yield from fields_of(inner, f"{within}{name}.")


def heard(contest, steps):
    """The fields of each frame that is awaited. The contest is `new_contest()`'s."""
    found = {}
    with ExitStack() as stack:
        sockets = {who: stack.enter_context(contest.client(who).socket()) for who in (AUTHOR, MATE)}
        for number, (who, act, answers) in enumerate(steps, 1):
            if isinstance(act, dict):
                sockets[who].send(**act)
            elif act == LEAVE:
                sockets[who].connection.close()
            elif act:
                contest.client(who).post(act)
            for hearer, values in answers:
                wanted = dict(values)
                frame = sockets[hearer].expect(kind := wanted.pop("type"), **wanted)
                found[f"step {number}: {kind} to {hearer}"] = sorted(set(fields_of(frame)))
    refused = [f for socket in sockets.values() for f in socket.heard if f["type"] == "refused"]
    assert len(refused) == sum(" refused " in name for name in found), refused
    return found
