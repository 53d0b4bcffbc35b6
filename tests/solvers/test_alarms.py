import threading

from solvers.alarms import Alarms

PATIENCE = 30


def test_an_alarm_rings_though_a_later_one_was_set_first_and_a_cancelled_one_does_not():
    alarms, (late, soon, cancelled) = Alarms(), (threading.Event() for _ in range(3))
    alarms.set(late.set, 10**6)
    alarms.set(cancelled.set, 10**6)
    alarms.cancel(cancelled.set)
    alarms.set(soon.set, 0.01)
    assert soon.wait(PATIENCE)
    assert list(alarms._due) == [late.set]
    assert not late.is_set()
    alarms.cancel(late.set)


def test_the_thread_ends_when_idle_and_another_takes_over():
    alarms, threads, rung = Alarms(), [], threading.Semaphore(0)

    def ring():
        threads.append(threading.current_thread())
        rung.release()

    for _ in range(2):
        alarms.set(ring, 0)
        assert rung.acquire(timeout=PATIENCE)
        threads[-1].join(PATIENCE)
        assert not threads[-1].is_alive()
    assert threads[0] is not threads[1]
