from datetime import timedelta

from django.utils import timezone

from competition import children
from competition.models import Definition
from competition.services.building import proofs
from tests.support.packages import STAIRS, nonogram, shading


def test_a_child_process_gives_the_status_and_a_solution():
    assert proofs.prove(nonogram(*STAIRS)) == proofs.Proof("unique", shading(*STAIRS))


def test_a_child_that_dies_has_proved_nothing():
    assert proofs.prove("not a puzzle") == proofs.Proof("unknown")


def test_of_many_proofs_only_those_that_a_short_try_leaves_open_get_a_child_each(monkeypatch):
    sources, alone = [nonogram(*STAIRS), nonogram("#.", ".#")], []
    monkeypatch.setattr(proofs, "_SHORT_TRY", 60)
    monkeypatch.setattr(proofs, "prove", lambda *asked: alone.append(asked))
    unique, multiple = proofs.prove_each(sources, 60)
    assert (unique, alone) == (proofs.Proof("unique", shading(*STAIRS)), [])
    assert (multiple.status, bool(multiple.second_solution)) == ("multiple", True)
    monkeypatch.setattr(proofs, "_SHORT_TRY", 1e-9)
    proofs.prove_each(sources[1:], 60)
    proofs.prove_each(["not a puzzle", sources[0]], 60)
    assert alone == [(sources[1], 60), ("not a puzzle", 60), (sources[0], 60)]


def test_a_proof_is_left_to_the_worker_that_claimed_it_until_the_claim_lapses(install):
    install()
    first = Definition.objects.filter(pk=Definition.objects.earliest("pk").pk)
    first.update(proving_until=timezone.now() + timedelta(seconds=60))
    proofs.prove_next()
    assert not Definition.objects.exclude(proof="").exists()
    first.update(proving_until=timezone.now())
    proofs.prove_next()
    assert first.get().proof == "unique"


def test_a_long_try_gives_way_to_a_new_puzzle_and_is_taken_up_again(install, monkeypatch):
    install()
    long, new = Definition.objects.order_by("pk")[:2]
    Definition.objects.exclude(pk=long.pk).update(proof="unique")
    Definition.objects.filter(pk=long.pk).update(proof_seconds=300)
    asked = proofs.first_try_waits

    def added_meanwhile():
        assert not asked()
        Definition.objects.filter(pk=new.pk).update(proof="")
        return asked()

    with monkeypatch.context() as patch:
        patch.setattr(children, "ASKING_SECONDS", 0.001)
        patch.setattr(proofs, "first_try_waits", added_meanwhile)
        proofs.prove_next()
    unproved = Definition.objects.filter(proof="").order_by("pk")
    assert list(unproved.all()) == [long, new]
    proofs.prove_next()
    assert list(unproved.all()) == [long]
    proofs.prove_next()
    assert not unproved.exists()
