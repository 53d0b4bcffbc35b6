import asyncio

from competition.serving import gate


def test_one_who_sends_many_requests_delays_another_by_one():
    async def story():
        door, served = gate.Gate(at_once=1), []

        async def request(sender):
            end = await door.turn(sender, 60)
            served.append(sender)
            await asyncio.sleep(0)
            end()
            end()  # a turn ends once, however often that is said

        await asyncio.gather(*map(request, "aaaaab"))
        return "".join(served)

    assert asyncio.run(story()) == "aabaaa"


def test_a_request_is_refused_when_its_patience_ends_and_a_long_one_loses_its_turn(monkeypatch):
    monkeypatch.setattr(gate, "TURN_SECONDS", 0.1)

    async def story():
        door = gate.Gate()
        for _ in range(gate.AT_ONCE):
            await door.turn("slow", 0)
        return await asyncio.gather(door.turn("hasty", 0), door.turn("patient", 60))

    hasty, patient = asyncio.run(story())
    assert (hasty, callable(patient)) == (None, True)
