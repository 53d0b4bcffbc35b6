"""Choosing a language, and what must not follow the choice."""

import pickle
import re
from datetime import timedelta

import pytest
from django.template import Context, Template
from django.utils import timezone, translation

from competition import words
from competition.models import AuditEntry, DisputeMessage
from competition.refusals import Code, Refused
from competition.scoring import playoffs, stages
from solvers import joints
from tests.support.packages import round_of
from tests.support.printing import pages

CHINESE = {"accept-language": "zh-CN,zh;q=0.9,en;q=0.8"}
HAN = re.compile("[\u4e00-\u9fff]")
# What is marked as English, typed by people or a name, and then the markup.
NOT_CHINESE = re.compile(
    r'<(\w+)[^<>]* lang="en".*?</\1>|<(bdi|code|time)\b.*?</\2>|<[^<>]*>|&\w+;'
    r"|Puzzlehall|BmMT|CSV|XLSX|Excel|UTC",
    re.DOTALL,
)


@pytest.fixture(autouse=True)
def _english_afterwards():
    """Django's test client leaves a request's language active."""
    yield
    translation.deactivate()


def test_a_page_follows_the_browser_until_a_language_is_chosen(db, client):
    english, chinese = client.get("/sign-in/"), client.get("/sign-in/", headers=CHINESE)
    assert '<html lang="en">' in english.text
    assert "machine-made" not in english.text
    assert '<html lang="zh-hans">' in chinese.text
    assert "本译文由机器生成" in chinese.text
    assert {"Accept-Language", "Cookie"} <= set(chinese["Vary"].split(", "))
    assert '<html lang="en">' in client.get("/sign-in/", headers={"accept-language": "fi"}).text

    back = {"referer": "http://testserver/genres/?q=loop"}
    assert client.post("/language/", {"language": "en"}, headers=back).url == back["referer"]
    assert '<html lang="en">' in client.get("/sign-in/", headers=CHINESE).text
    assert client.post("/language/", {"language": "xx", "next": "//other.test/"}).url == "/"
    assert client.cookies["django_language"].value == "en"


def test_numbers_keep_their_point_in_a_language_that_writes_a_comma():
    page = Template('{% extends "base.html" %}{% block body %}<rect x="{{ x }}"/>{% endblock %}')
    with translation.override("de"):
        assert Template("{{ x }}").render(Context({"x": 2.5})) == "2,5"
        assert '<rect x="2.5"/>' in page.render(Context({"x": 2.5}))


def test_a_refusal_from_another_process_is_worded_for_the_asker():
    made = Refused(Code.RATE, "Too fast: the limit is %(per_second)s a second.", {"per_second": 9})
    refusal = pickle.loads(pickle.dumps(made))
    with translation.override("zh-hans"):
        assert refusal.translated() == "操作过快\N{FULLWIDTH COLON}每秒最多 9 次。"
    assert refusal.translated() == refusal.reason == "Too fast: the limit is 9 a second."


def test_what_is_stored_or_printed_is_english_whoever_acts(install, client):
    bonus = {"points": 10, "every_seconds": 60}
    contest = install(round_of(starts_at=timezone.now() - timedelta(hours=1), bonus=bonus))
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "zh-CN"
    home, team = f"/contests/{contest.slug}/", contest.members.get(user__username="teammate1").team
    board = f"{home}rounds/01/entrants/{team.pk}/puzzles/01/"

    def act(username, path, **form):
        client.force_login(contest.accounts.get(username=username))
        assert client.post(path, form).status_code == 302

    act("organizer", home + "rounds/01/publish/")
    act("teammate1", board, text="Look again.")
    client.force_login(contest.accounts.get(username="organizer"))
    seen = re.search(r'name="seen" value="(\w+)"', client.get(board).text)[1]
    act("organizer", board, action="points", points="2.5", reason="Half right.", seen=seen)
    act("organizer", home + "setup/", preset="class")

    assert DisputeMessage.objects.last().action == "Ruled 2.5 points"
    assert "裁定得 2.5 分" in client.get(board).text
    log = list(AuditEntry.objects.values_list("action", "details"))
    assert "Class practice" in str(log)
    assert not HAN.search(str(log))
    assert not HAN.search(client.get(home + "standings.csv?of=teams").getvalue().decode())
    assert "每剩余一整分钟奖励 10 分" in client.get(home + "rounds/01/instructions/").text
    booklet = client.get(home + "rounds/01/instructions.pdf").getvalue()
    assert "a bonus of 10 points" in " ".join(pages(booklet))


def test_what_scoring_and_the_joint_rules_say_is_translated_at_the_edge():
    course = [stages.Stage("a", "A", beside=True, seats=1, waits_for="b")]
    said = [reason for *_, reason in stages.faults(course)]
    earlier = {"X": playoffs.Rules(seeds=(1, 2))}
    for rules in ({"seeds": (1, 3)}, {"seeds": (1,)}, {"seeds": (3, 4), "finishers": 9}, {}):
        faults = playoffs.faults(playoffs.Rules(**rules, winner_of="Y"), earlier)
        said += [reason for _, reason in faults]
    said += [reason for _, reason in playoffs.faults(playoffs.Rules(seeds=(5,)), {})]
    for name in joints.NAMES:
        for grid, marks in joints.example_of(name).values():
            said += [
                share.name for share in joints.joint_named(name).mark(grid, marks, marks).shares
            ]
    assert [words.phrase(each) for each in said] == said
    with translation.override("zh-hans"):
        assert [each for each in said if not HAN.search(words.phrase(each))] == []
        assert words.phrase("some of these ranks play in round X") == "其中一些名次已参加第 X 轮"
        assert words.phrase("100% another rule's own") == "100% another rule's own"


def test_the_staffs_pages_have_no_english_that_is_not_marked_as_such(install, client):
    round = round_of(title="第一轮", starts_at=timezone.now() - timedelta(hours=1))
    for puzzle in round["puzzles"]:
        puzzle["title"] = "小图"
    roster = "username,name,team,role\n1,主办,,organizer\n2,选手,甲队,solver\n"
    contest = install(round, roster=roster, title="校赛")
    client.force_login(contest.accounts.get(username="1"))
    paths = "setup/ setup/settings/ people/ control/ queue/ decisions/ audit/ rounds/01/rejudges/"
    for path in paths.split():
        page = client.get(f"/contests/{contest.slug}/{path}", headers=CHINESE).text
        shown = NOT_CHINESE.sub(" ", page)
        assert re.findall("[A-Za-z]{2,}", shown) == [], path
    gallery = client.get("/genres/", {"q": "数织"}, headers=CHINESE).text
    assert "<h2>数织</h2>" in gallery
