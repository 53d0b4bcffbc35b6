import tomllib

from competition.exchange.toml_lines import Lines

TEXT = '''\
title = """
[[rounds]]
slug = "a decoy" ""
"""
[[rounds]] # the first
"slug" = 'x#y'
starts_at = 2027-03-06 10:00:00.5+01:00
[[ rounds . puzzles ]]
points = 1.5
[[rounds]]
bonus.points = 1
puzzles = [
  { slug = "a", tags = [1, [2]] }, # one
  { slug = "b]" },
]
[[rounds]]
[[rounds.puzzles]]
[[rounds.puzzles]]
points = -1'''


def test_each_key_is_found_on_its_line_however_the_file_is_laid_out():
    assert len(tomllib.loads(TEXT)["rounds"]) == 3
    expected = {
        ("title",): 1,
        ("rounds", 0, "slug"): 6,
        ("rounds", 0, "puzzles", 0, "points"): 9,
        ("rounds", 1, "bonus", "points"): 11,
        ("rounds", 1, "puzzles", 1, "slug"): 14,
        ("rounds", 2, "puzzles", 1, "points"): 19,
        ("rounds", 2, "puzzles", 0, "absent"): 17,
        ("absent",): 1,
    }
    assert {route: Lines(TEXT).of(route) for route in expected} == expected
