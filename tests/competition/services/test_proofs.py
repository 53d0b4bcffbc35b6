from datetime import timedelta

from django.utils import timezone

from competition.models import Definition
from competition.services import proofs
from tests.support.packages import STAIRS, nonogram, shading


def test_a_child_process_gives_the_status_and_a_solution():
    assert proofs.prove(nonogram(*STAIRS)) == proofs.Proof("unique", shading(*STAIRS))


def test_a_child_that_dies_has_proved_nothing():
    assert proofs.prove("not a puzzle") == proofs.Proof("unknown")


def test_a_proof_is_left_to_the_worker_that_claimed_it_until_the_claim_lapses(install):
    install()
    first = Definition.objects.filter(pk=Definition.objects.earliest("pk").pk)
    first.update(proving_until=timezone.now() + timedelta(seconds=60))
    proofs.prove_next()
    assert not Definition.objects.exclude(proof="").exists()
    first.update(proving_until=timezone.now())
    proofs.prove_next()
    assert first.get().proof == "unique"
