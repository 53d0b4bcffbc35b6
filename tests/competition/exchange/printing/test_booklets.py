import io

import pypdfium2
import pytest
import typst
from PIL import Image

import solvers
from competition import permissions
from competition.exchange import score_files
from competition.exchange.pictures import picture_puzzle
from competition.exchange.printing import booklets, certificates, typesetting
from competition.refusals import Refused
from competition.services.results import standings
from tests.support.packages import STAIRS, nonogram, round_of, shading
from tests.support.paper import paper_round
from tests.support.printing import pages

MARKUP = '#panic("x") *a* $b$ <c> @d // \\u{41} ] `e`'


def ink(pdf, page):
    with pypdfium2.PdfDocument(pdf) as document:
        return sum(document[page].render(grayscale=True).to_pil().histogram()[:64])


def test_each_booklet_shows_what_it_should_and_users_text_stays_text(install):
    round = round_of(puzzles=[(nonogram("#" * 36 + "."), 10), (nonogram(*STAIRS), 2.5)])
    round["puzzles"][0] |= {"title": "Zebrafish", "note": MARKUP, "setter": "Setter 1"}
    bonus = {"points": 10, "every_seconds": 60, "partial": [60]}
    contest = install(round | {"instructions": MARKUP, "bonus": bonus}, paper_round("02"))
    access = permissions.access_now(contest.members.get(user__username="judge"))["01"]
    stairs = access.puzzle("02").definition
    stairs.proof, stairs.solution = "unique", shading(*STAIRS)
    stairs.save()

    cover, rules, on_paper = pages(booklets.instructions(contest, list(contest.rounds.all())))
    assert "Round 01 Teams · 30 minutes · 2 puzzles · 12.5 points page 2" in cover
    for text in MARKUP, "10 + 2.5 points", "Its solution", "10 points for each full minute", "60%":
        assert text in rules
    assert "Zebrafish" not in rules
    assert "36" not in rules
    assert "Round 02" in on_paper

    cover, grids = pages(booklets.puzzles(access))
    assert "Zebrafish" not in cover
    assert all(text in grids for text in ("01 Zebrafish", MARKUP, "36"))
    assert "Setter 1" not in grids

    [solved] = pages(pdf := booklets.solutions(access))
    assert "by Setter 1 This puzzle has not been verified yet." in solved
    cell = (6.5 / 25.4 * 72) ** 2  # pixels
    assert ink(pdf, 0) > 5 * cell


def test_a_picture_prints_with_its_rules_and_its_key_only_among_the_solutions(install):
    Image.new("L", (40, 20)).save(black := io.BytesIO(), "PNG")
    sources = [
        solvers.dump(picture_puzzle(black.getvalue(), "a", rules="Count the zebras.", key=key))
        for key in ("Row <1>: QUAGGA", "")
    ]
    contest = install(round_of(puzzles=[(source, 5) for source in sources]))
    access = permissions.access_now(contest.members.get(user__username="judge"))["01"]
    grids = " ".join(pages(pdf := booklets.puzzles(access)))
    assert "Count the zebras. Row <1>" in grids
    assert "QUAGGA" not in grids
    assert ink(pdf, 1) > 100_000
    [solved] = pages(booklets.solutions(access))
    assert "QUAGGA" in solved
    assert "a judge marks this puzzle" in solved
    assert "zebras" not in "".join(pages(booklets.instructions(contest, [access.round])))


def test_certificates_follow_the_standings(install):
    roster = "username,name,first_time\na,Solver 1,\nb,Solver 2,\nc,Solver 3,\nd,*Solver* 4,yes\n"
    roster += "e,Solver 5,yes\n"
    contest = install(paper_round("01"), roster=roster)
    score_files.import_scores(contest, b"username,01\na,9.5\nb,9.5\nc,3\nd,1", "s", actor=None)
    first, second, newcomer = pages(certificates.of(contest, standings.for_staff(contest, None), 2))
    assert "Solver 1 placed joint 1st of 5 solvers, with 9.5 points" in first
    assert "Solver 2 placed joint 1st" in second
    assert "*Solver* 4 placed 4th of 5 solvers, with 1 point First-time: 1st" in newcomer
    everyone = pages(certificates.of(contest, standings.for_staff(contest, None)))
    assert len(everyone) == 5
    assert "Solver 5 took part Date" in everyone[-1]


def certificate_of(name):
    page = {"name": name, "company": "", "result": "", "others": ""}
    return typesetting.pdf("certificates", {"contest": "Cup", "certificates": [page]})


def test_a_missing_font_is_named_with_the_characters_that_need_it(db, monkeypatch, tmp_path):
    monkeypatch.setenv("PUZZLEHALL_FONTS", str(tmp_path))
    with pytest.raises(Refused) as refusal:
        certificate_of("Žluť 白鹭")
    assert "print 白 (U+767D), 鹭 (U+9E6D). It needs Noto Sans CJK" in refusal.value.reason


def test_chinese_names_print_where_there_is_a_font(db):
    if "Noto Sans CJK SC" not in typst.Fonts().families():
        pytest.skip("needs Noto Sans CJK")
    pdf = certificate_of("白鹭队")
    assert "白鹭队" in pages(pdf)[0]
    assert b"NotoSansCJKsc" in pdf  # the Chinese forms of the characters, not the Japanese


def test_a_pdf_that_takes_too_long_is_stopped_and_the_next_is_made(db, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(typesetting, "MAX_SECONDS", 0)
        with pytest.raises(Refused, match="could not be made within 0 seconds"):
            certificate_of("Herons")
    made = certificate_of("Herons")
    assert "Herons" in pages(made)[0]
    assert certificate_of("Herons") is made
