import csv
import io
import re
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.exact_json import Number, dumps
from policies.memory.profile_csv import (
    MAX_COLUMNS,
    MAX_ROWS,
    SheetRow,
    UnreadableSheetError,
    applied,
    header_line,
    profile_line,
    read_sheet,
)
from policies.memory.profiles import Profile, name_fault

PIECES = [*"=+-@'\";,|\t\r\n 07aE.＝淺", "\u00a0", "123456789012", "1.5E+11", "Total", "user_id"]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join)
names = texts.filter(lambda name: not name_fault(name))
values = texts | st.integers() | st.booleans() | st.sampled_from(["", "\0\ud83d", Number("19.90"), [1, {"a": "=1"}]])


def exported(user_id, fields):
    profile = Profile(user_id, 1, fields, datetime(2026, 9, 1, tzinfo=UTC))
    return header_line(list(fields)).removeprefix("\ufeff") + profile_line(profile, list(fields))


def table(text):
    return {row.user_id: row.cells for row in read_sheet(text).rows}


@given(texts, st.dictionaries(names, values, max_size=4))
def test_an_export_read_again_changes_nothing(user_id, fields):
    [row] = read_sheet(exported(user_id, fields)).rows
    assert (row.user_id, dumps(applied(fields, row))) == (user_id, dumps(fields))


@given(texts, st.dictionaries(names, texts, max_size=4))
def test_text_arrives_whole_in_an_empty_profile(user_id, fields):
    assert applied({}, read_sheet(exported(user_id, fields)).rows[0]) == fields


@given(texts, st.dictionaries(names, values, max_size=4), st.sampled_from(",;\t"))
def test_no_cell_is_a_formula_whichever_delimiter_a_spreadsheet_expects(user_id, fields, delimiter):
    rows = csv.reader(io.StringIO(exported(user_id, fields), newline=""), delimiter=delimiter)
    assert [cell for row in rows for cell in row if re.match(r" *[-=+@＝]|\A[\t\r][-=+@]", cell)] == []


@pytest.mark.parametrize("text", ["007", "0912345678", "123456789012345678", "12e3", "+886912345678"])
def test_digits_that_a_spreadsheet_would_change_are_marked_as_text(text):
    assert f'"\'{text}"' in exported("u1", {"a": text})


@pytest.mark.parametrize("text", ["42", "0.5", "'tis", "a-b", "淺焙"])
def test_other_text_is_exported_as_it_is(text):
    assert f',"{text}",' in exported("u1", {"a": text})


@pytest.mark.parametrize(
    "text",
    [
        "user_id,tier\r\n007,VIP",
        "user_id;tier\r007;VIP\r",
        "user_id\ttier\n007\tVIP\n",
        "sep=|\nuser_id|tier\n007|VIP\n\x1a",
        "Customers, by user_id\n,,\n\nUser ID,tier,,\n007,VIP,,\n,,,\n",
        ',tier , userId\n, "VIP", 007 \n',
        'user_id,tier,Updated At\n="007",VIP,yesterday\nuser_id,tier,Updated At\n',
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(text):
    assert table(text) == {"007": {"tier": "VIP"}}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("id,tier\nu1,VIP", "has no header"),
        ("Title\nuser_id,tier,tier\n", "line 2, column 3: has the name of column 2"),
        (f"user_id,{'n' * 200}\n", "line 1, column 2: a field's name"),
        ('user_id,a\nu1,"two\nlines"\nu1,x', "line 4, column 1: this user is also on line 2"),
        ("a,user_id\nx,\n", "line 2, column 2: `user_id` must have"),
        ("a,user_id\nx\n", "line 2, column 2: `user_id` must have"),
        ("user_id,a\nu1,light, no sugar", "line 2, column 3: has a value but no name"),
        ('user_id,a\nu1,"open\nu2,x\n', "line 2: a quoted cell"),
        ("user_id,a\n1.23457E+17,x", "line 2, column 1: a spreadsheet has rounded"),
        ("user_id,a\nu1,5\nTotal,5", "line 3, column 1: this looks like a row of totals"),
        ("user_id,a\nu1,5\n合计：,5", "line 3, column 1: this looks like a row of totals"),
        ("user_id" + "," * MAX_COLUMNS, f"line 1, column {MAX_COLUMNS + 1}"),
        ("user_id,a\n" + "".join(f"u{n},x\n" for n in range(MAX_ROWS + 1)), f"line {MAX_ROWS + 2}: a file may"),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_is_named_with_its_place(text, reason):
    with pytest.raises(UnreadableSheetError) as refusal:
        read_sheet(text)
    assert refusal.value.reason("en").startswith(reason)
    assert re.findall(r"\d+", refusal.value.reason("zh")) == re.findall(r"\d+", refusal.value.reason("en"))


def test_the_ids_are_read_from_the_column_that_is_named():
    sheet = read_sheet("會員名冊\n等級,E-mail\nVIP,lin@example.com\n等級,E-mail\n", "email")
    assert sheet.rows == [SheetRow(3, "lin@example.com", {"等級": "VIP"})]


def test_an_empty_cell_removes_its_field_and_a_missing_one_does_not():
    [row] = read_sheet("user_id,a,b\nu1,").rows
    assert applied({"a": 1, "b": 2, "c": 3}, row) == {"b": 2, "c": 3}


def test_a_spreadsheets_spelling_of_a_value_is_no_change():
    fields = {"paid": True, "price": Number("19.90"), "notes": "a\r\nb"}
    assert dumps(applied(fields, SheetRow(2, "u1", {"paid": "TRUE", "price": "19.9", "notes": "a\nb"}))) == dumps(
        fields
    )


def test_a_column_in_another_case_sets_the_field_that_is_there():
    assert applied({"tier": "Standard"}, SheetRow(2, "u1", {"Tier": "VIP"})) == {"tier": "VIP"}
