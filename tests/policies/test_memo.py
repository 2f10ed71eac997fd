from policies.memo import remembered


def test_only_the_last_few_short_inputs_are_remembered():
    worked_on = []

    @remembered(2, longest=3)
    def length(text):
        worked_on.append(text)
        return len(text)

    assert [length(text) for text in ["a", "a", "long", "long", "bb", "ccc", "a"]] == [1, 1, 4, 4, 2, 3, 1]
    assert worked_on == ["a", "long", "long", "bb", "ccc", "a"]
