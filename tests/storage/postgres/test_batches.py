import asyncio

import pytest

from storage.postgres.batches import Batches


def dividing(sent):
    async def send(key, numbers):
        sent.append((key, numbers))
        await asyncio.sleep(0)
        return [2 // number for number in numbers]

    return Batches(send)


async def test_what_is_asked_at_once_under_one_key_is_sent_once_and_each_gets_its_own_answer():
    batches = dividing(sent := [])
    assert await asyncio.gather(batches.ask("a", 1), batches.ask("b", -1), batches.ask("a", 2)) == [2, -2, 1]
    assert await batches.ask("a", -2) == -1
    assert sent == [("a", [1, 2]), ("b", [-1]), ("a", [-2])]


async def test_a_failure_reaches_all_who_shared_the_trip_and_nobody_else():
    batches = dividing([])
    *failed, other = batches.ask("a", 1), batches.ask("a", 0), batches.ask("b", 1)
    for each in failed:
        with pytest.raises(ZeroDivisionError):
            await each
    assert await other == 2


async def test_one_who_gives_up_does_not_take_the_others_answers():
    batches = dividing([])
    impatient, patient = batches.ask("a", 1), batches.ask("a", 2)
    impatient.cancel()
    assert await patient == 1
