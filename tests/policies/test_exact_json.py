import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.exact_json import MAX_DEPTH, canonical, dumps, leaves, loads, parse, pointer_to, resolve

any_text = st.text(st.characters(exclude_categories=())).filter(lambda text: json.loads(json.dumps(text)) == text)
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | any_text,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(any_text, inner, max_size=4),
    max_leaves=12,
)


@pytest.mark.parametrize("number", ["7.50", "1E+3", "2e-7", "-0", "-0.0", "9" * 40, "9" * 9000, "0." + "3" * 60])
def test_a_number_keeps_its_spelling(number):
    assert dumps(parse(f"[{number}]")) == f"[{number}]".encode()


@given(any_json)
def test_whatever_is_parsed_is_written_back_unchanged(value):
    assert json.dumps(loads(dumps(parse(json.dumps(value))))) == json.dumps(value)


@given(any_json)
def test_every_leaf_is_found_again_by_its_pointer(value):
    assert all(resolve(value, pointer_to(path)) == leaf for path, leaf in leaves(value))


def test_a_pointer_reaches_into_a_string_that_spells_json():
    assert resolve({"result": '{"rows": [4, 5]}'}, "/result/rows/1") == 5


@pytest.mark.parametrize("pointer", ["/b", "/a/2", "/a/-1", "/a/x", "/a/0/0"])
def test_a_pointer_to_nothing_is_a_lookup_error(pointer):
    with pytest.raises(LookupError):
        resolve({"a": [1]}, pointer)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"a": 1, "a": 2}', "'a' appears twice"),
        ("[NaN]", "NaN is not JSON"),
        ("[1e99999999999999999999]", "exponent"),
        ("[" * (MAX_DEPTH + 1) + "]" * (MAX_DEPTH + 1), "nests deeper"),
        ("[" * 500_000, "nests deeper"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_kept_whole_is_refused_with_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse(text)


def test_nesting_up_to_the_limit_is_taken():
    text = "[" * MAX_DEPTH + "]" * MAX_DEPTH
    assert dumps(parse(text)).decode() == text


def test_the_canonical_form_ignores_key_order_but_not_types():
    assert canonical({"a": 1, "b": 2}) == canonical({"b": 2, "a": 1})
    assert len({canonical({"a": value}) for value in (1, "1", True, [1])}) == 4


@given(any_json, st.sampled_from([1, 200, 201, 400]))
def test_a_large_value_is_written_as_a_small_one_is(item, length):
    value = {"z": [item] * length, "a": [{1, 2}, 'é"' * 30_000]}
    plainly = json.dumps(value, default=sorted, ensure_ascii=False, separators=(",", ":"))
    assert dumps(value, default=sorted) == plainly.encode(errors="backslashreplace")
    value["a"][0] = None
    assert loads(dumps(value)) == value
    assert canonical(value) == json.dumps(value, sort_keys=True, separators=(",", ":")).encode()
