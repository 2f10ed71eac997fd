import copy
import json
import pickle
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import Enum

import pytest
from factlayer import Number, decimals, dumps
from factlayer._json import loads
from hypothesis import given
from hypothesis import strategies as st
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=6,
)


@given(JSON)
def test_plain_values_come_back_as_the_standard_library_gives_them(value):
    assert repr(loads(dumps(value))) == repr(json.loads(json.dumps(value)))


@pytest.mark.parametrize("text", ["19.90", "1e400", "-0", "0.1234567890123456789012", "9" * 5000, '"\\ud83d\\u0000"'])
def test_what_was_read_is_written_as_it_came(text):
    assert dumps(loads(text)) == text


def test_a_spelled_number_works_as_a_float_and_gives_its_decimal():
    number = loads("19.90")
    assert (number + 0.1, f"{number}", json.dumps(number), str(decimals([number])[0])) == (
        20.0,
        "19.90",
        "19.9",
        "19.90",
    )


def test_a_spelled_number_survives_copies_and_checkpoints():
    serializer = JsonPlusSerializer(allowed_msgpack_modules=[Number])
    number = Number("19.90")
    copies = (
        copy.deepcopy(number),
        pickle.loads(pickle.dumps(number)),
        serializer.loads_typed(serializer.dumps_typed(number)),
    )
    assert list(map(str, copies)) == ["19.90"] * 3


def test_common_types_have_a_json_form():
    @dataclass
    class Row:
        day: date
        price: Decimal
        size: Enum

    row = Row(date(2026, 7, 1), Decimal("19.90"), Enum("Size", {"L": "large"}).L)
    assert dumps({7: (row,)}) == '{"7":[{"day":"2026-07-01","price":19.90,"size":"large"}]}'


def test_the_rest_is_refused():
    endless = []
    endless.append(endless)
    for value in (float("nan"), Decimal("Infinity"), b"bytes", object(), endless):
        with pytest.raises(TypeError, match="has no JSON form"):
            dumps(value)
