import uuid

from django.utils import timezone

from competition.live import admission
from competition.models import Credential, Edit
from competition.refusals import Code
from competition.services import restorations
from competition.services.enrolling import accounts
from competition.services.storing import edits
from competition.services.storing.submissions import Ack, Submission
from tests.support.judging import Court


def test_a_restore_dismisses_a_socket_whose_person_looks_the_same(install):
    contest = install()
    [token] = accounts.issue([contest.accounts.get(username="rival")], Credential.Kind.TOKEN)
    scope = {"headers": [(b"authorization", f"Token {token}".encode())]}
    earlier = admission.admit(scope, contest.slug)
    assert admission.lapsed([earlier]) == []
    restorations.record(timezone.now())
    assert admission.lapsed([earlier, admission.admit(scope, contest.slug)]) == [earlier]


def test_an_edit_from_a_socket_older_than_a_restore_is_refused_at_once(install):
    """The socket may not have heard yet, and its member's id may now be someone else's."""
    court = Court(install(), ago=1)

    def edit(restored_at):
        place = (court.member("rival").pk, "01", "01", False, uuid.uuid4(), [], None)
        return Submission(*place, timezone.now(), socket="one", restored_at=restored_at)

    restorations.record(timezone.now())
    stale, fresh = edits.store([edit(None), edit(restorations.latest())])
    assert (stale.code, fresh) == (Code.FORBIDDEN, Ack(1, []))
    assert Edit.objects.count() == 1
