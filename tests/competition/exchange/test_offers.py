import random

import pytest

import solvers
from competition.exchange import offers
from competition.exchange.faults import BadFile
from tests.support.building import LINKS, zipped
from tests.support.packages import STAIRS, nonogram
from tests.support.sampling import FULL

A, B = LINKS[:2]


def understood(content):
    found, faults = offers.gather("", [("links.csv", content)])
    if faults:
        raise BadFile(*faults)
    return [(read.puzzle, *offer.settings().values()) for offer, read in found]


@pytest.mark.parametrize(
    "content",
    [
        f"Zoë's one\t{A}\t2.5\n\t{B}\n".encode(),
        f"Zoë's one,{A},2.5\r\n,,\r\n,{B},\r\n".encode("utf-8-sig"),
        f"Title;Link;Points\rZoë's one;{A};2,5\r;{B};".encode("cp1252"),
        f'Round 1\n\n"Zoë\'s one","{A}","2,5"\n"","{B}",""'.encode("utf-16"),
        f"1. Zoë's one: <{A}> (2.5 points)\n2. {B.removeprefix('https://')}".encode(),
    ],
    ids=range(5),
)
def test_a_list_of_links_reads_the_same_however_it_was_saved(content):
    assert understood(content) == [(solvers.load(A), "Zoë's one", 2.5), (solvers.load(B), "", 10)]


def test_a_heading_is_never_passed_over_in_silence():
    ((_, reading),), () = offers.gather(f"puzz.link/p\n{A}", [])
    assert reading.remarks == ["Line 1 has no link, and is taken for a heading."]


@pytest.mark.parametrize(
    "line",
    ["5,Easy,{}", "Easy,{},5,checked", "Easy\t{}\t1 500", "{} n/a", "Easy\t2.5\t{}", "2,5;{}"],
)
def test_what_may_have_been_meant_as_points_is_shown_before_it_becomes_a_title(line):
    ((offer, reading),), () = offers.gather(line.format(A), [])
    assert offer.settings()["points"] == 10
    assert "worth 10 points" in reading.remarks[0]


def test_any_bytes_give_puzzles_or_named_faults():
    chance, outcomes = random.Random(5), set()
    seeds = [f"T,{A},3\n{B}".encode(), nonogram(*STAIRS).encode(), zipped({"a.txt": A})]
    for _ in range(5000 if FULL else 300):
        data = bytearray(chance.choice(seeds))
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(data))
            data[at : at + chance.randint(0, 2)] = bytes([chance.choice(b'\0\n\t",;-.9?/\xffa')])
        try:
            outcomes.add(bool(understood(bytes(data))))
        except BadFile as refusal:
            outcomes.add("refused" if all(fault.file for fault in refusal.faults) else "unnamed")
    assert outcomes == {True, "refused"}
