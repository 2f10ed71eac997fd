import csv
import io
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import openpyxl
import pytest

from policies.memory.profile_csv import MAX_COLUMNS
from policies.memory.profiles import MAX_BYTES, MAX_FIELDS
from service.memory.profile_table import MOST_CHANGES_SHOWN
from tests.support import fresh_id, ok, seconds_ago

SHEET = "user_id,姓名,備註\n007,陳美玲,請在下午聯絡\nu2,林志豪,不要寄送廣告信\n"


def send(chat, method, fields, headers=None):
    return chat.send(method, "/profile", {**chat.user, "fields": fields}, headers)


def put(chat, **fields):
    return ok(send(chat, "PUT", fields))


def patch(chat, **fields):
    return ok(send(chat, "PATCH", fields))


def read(chat, **query):
    return chat.get("/profile", chat.user, **query)


def everyone(chat):
    return {each["user_id"]: each["fields"] for each in chat.get("/profiles", chat.workspace, limit=1000)["items"]}


def load(chat, content, headers=None):
    content = content.encode() if isinstance(content, str) else content
    return chat.client.post("/profiles/import", data=chat.workspace, files={"file": content}, headers=headers)


def export(chat):
    return chat.client.get("/profiles/export", params=chat.workspace)


def counts(reply):
    return [ok(reply)[name] for name in ("created", "updated", "unchanged")]


def test_a_new_user_has_an_empty_profile(chat):
    assert read(chat) == {"user_id": chat.user["user_id"], "fields": {}, "version": 0, "updated_at": None}


def test_put_replaces_every_field(chat):
    put(chat, tier="VIP", notes="x")
    assert put(chat, preference="淺焙") == read(chat)
    assert read(chat)["fields"] == {"preference": "淺焙"}


def test_patch_sets_and_removes_fields_and_keeps_the_others(chat):
    put(chat, tier="VIP", notes="x", address={"city": "Taipei"})
    assert patch(chat, notes=None, address={"zip": "100"})["fields"] == {"tier": "VIP", "address": {"zip": "100"}}


def test_values_survive_whole(chat):
    fields = r'{"z":19.90,"a":12345678901234567890123,"t":"\u0000\ud83d"}'
    body = f'{{"workspace_id":"{chat.ids["workspace_id"]}","user_id":"u1","fields":{fields}}}'
    assert fields in chat.client.put("/profile", content=body, headers={"Content-Type": "application/json"}).text


def test_only_a_change_makes_a_version(chat):
    assert [put(chat, paid=value)["version"] for value in (1, 1, True)] == [1, 1, 2]


def test_a_profile_can_be_read_as_it_stood(chat):
    first, _ = put(chat, tier="Standard"), put(chat, tier="VIP")
    assert (read(chat, as_of=first["updated_at"]), read(chat, as_of=seconds_ago(60))["version"]) == (first, 0)


def test_history_is_paged_newest_first(chat):
    versions = [put(chat, n=n) for n in range(3)]
    first = chat.get("/profile/history", chat.user, limit=2)
    assert (
        first["items"] + chat.get("/profile/history", chat.user, cursor=first["next_cursor"])["items"] == versions[::-1]
    )


def test_a_cleared_profile_leaves_the_list(chat):
    put(chat, tier="VIP")
    put(chat)
    assert everyone(chat) == {}


def test_another_user_or_workspace_sees_nothing(chat):
    put(chat, tier="VIP")
    elsewhere = chat.other(workspace_id=fresh_id())
    assert read(chat.other(user_id=fresh_id()))["fields"] == read(elsewhere)["fields"] == everyone(elsewhere) == {}


def test_parallel_merges_lose_no_field(chat):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: patch(chat, **{f"f{n}": n}), range(16)))
    assert (len(read(chat)["fields"]), read(chat)["version"]) == (16, 16)


async def test_a_repeat_gets_the_first_answer_which_was_not_stored(chat, postgres):
    key = {"Idempotency-Key": fresh_id()}
    first = ok(send(chat, "PUT", {"tier": "Standard"}, key))
    put(chat, tier="VIP")
    assert (ok(send(chat, "PUT", {"tier": "Standard"}, key)), read(chat)["fields"]) == (first, {"tier": "VIP"})
    stored = "SELECT answer FROM idempotency_keys WHERE owner_key = $1"
    assert await postgres.fetchval(stored, chat.scope.user_key) == b"1"


@pytest.mark.parametrize(
    "fields",
    [{"": 1}, {"a\0": 1}, {"User ID": 1}, {"b": "x" * MAX_BYTES}, {f"f{n}": n for n in range(MAX_FIELDS)}],
)
def test_a_bad_name_or_a_profile_past_its_limits_is_refused(chat, fields):
    before = put(chat, a=1)
    assert (send(chat, "PATCH", fields).json()["errors"][0]["field"], read(chat)) == ("fields", before)


@pytest.mark.parametrize("table", ["profiles", "memory_files"])
async def test_rows_are_deleted_with_their_users_library(postgres, table):
    keys = "SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f' AND conrelid = $1::text::regclass"
    assert "conversations(tenant, conversation_key) ON DELETE CASCADE" in await postgres.fetchval(keys, table)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "big5"])
def test_an_import_reads_what_excel_saves(chat, encoding):
    ok(load(chat, SHEET.encode(encoding)))
    assert everyone(chat)["007"] == {"姓名": "陳美玲", "備註": "請在下午聯絡"}


def test_an_import_reads_names_beyond_gb2312(chat):
    ok(load(chat, "user_id,姓名,备注\nu1,王喆,请在下午联络\nu2,林志豪,不要寄送广告信\n".encode("gbk")))
    assert everyone(chat)["u1"]["姓名"] == "王喆"


def test_one_chinese_name_in_a_long_file_is_read(chat):
    rows = [f"u{n},{'陳美玲' if n == 37 else 'likes a light roast ' * 20}\n" for n in range(60)]
    ok(load(chat, ("user_id,notes\n" + "".join(rows)).encode("big5")))
    assert everyone(chat)["u37"] == {"notes": "陳美玲"}


def test_an_import_merges_and_counts(chat):
    put(chat.other(user_id="a"), tier="Standard", notes="kept")
    put(chat.other(user_id="b"), tier="VIP")
    assert counts(load(chat, "user_id,tier\na,VIP\nb,VIP\nc,VIP\n")) == [1, 1, 1]
    assert everyone(chat)["a"] == {"tier": "VIP", "notes": "kept"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("user_id,a\nu1,x\nu2,x,y\n", "line 3, column 3"),
        (f"user_id,a\nu1,x\nu2,{'x' * MAX_BYTES}\n", "line 3: the profile would be larger"),
        (b"PK\3\4\0\0", "workbook"),
        (b"", "empty"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refused_import_says_why_and_stores_nothing(chat, content, cause):
    assert (cause in load(chat, content).json()["detail"], everyone(chat)) == (True, {})


def test_a_repeated_import_gets_the_first_answer(chat):
    key = {"Idempotency-Key": fresh_id()}
    assert counts(load(chat, SHEET, key)) == counts(load(chat, SHEET, key)) == [2, 0, 0]


def test_an_export_opens_in_excel_and_imports_as_no_change(chat):
    put(chat.other(user_id="007"), preference="淺焙", notes="=1+1", visits=3)
    content = export(chat).content
    header, row = csv.reader(io.StringIO(content.decode("utf-8-sig")))
    assert content.startswith(b"\xef\xbb\xbf")
    assert (header, row[:-1]) == (
        ["user_id", "preference", "notes", "visits", "updated_at"],
        ["'007", "淺焙", "'=1+1", "3"],
    )
    assert counts(load(chat, content)) == [0, 0, 1]


AWKWARD = ["007", "=1+1", "3-4", "1.50", " a\r\nb ", "'x", "Total", "#N/A", "<r><t>&</t></r>", "\x01", "陳美玲", "a;=1"]


def workbook_of(**sheets):
    """Each sheet is a list of rows. A pair is a number and its format."""
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                value, format = value if isinstance(value, tuple) else (value, None)
                cell = sheet.cell(number, column, value)
                cell.number_format = format or cell.number_format
    workbook.save(file)
    return file.getvalue()


def test_a_workbook_holds_only_text_and_comes_back_the_same(chat):
    fields = {f"f{n}": text for n, text in enumerate(AWKWARD)}
    put(chat.other(user_id=" 007"), **fields)
    content = chat.client.get("/profiles/export", params={**chat.workspace, "format": "xlsx"}).content
    cells = [cell for row in openpyxl.load_workbook(io.BytesIO(content)).active for cell in row]
    assert {(cell.data_type, cell.number_format) for cell in cells} == {("s", "@")}
    ok(load(elsewhere := chat.other(workspace_id=fresh_id()), content))
    assert everyone(elsewhere) == {" 007": fields}


def test_a_workbook_is_read_as_it_was_typed(chat):
    put(chat.other(user_id="007"), notes="to be removed")
    header = [None, "User ID", "phone", "since", "rate", "price", "vip", "notes"]
    row = [None, (7, "000"), (912345678, r"0000\-000\-000"), date(2026, 3, 10), (0.155, "0%"), 0.1 + 0.2, True]
    ok(load(chat, workbook_of(notes=[["Read me"]], people=[["Customers"], [], header, [], row])))
    typed = {"phone": "0912-345-678", "since": "2026-03-10", "rate": "15.5%", "price": "0.3", "vip": "TRUE"}
    assert everyone(chat) == {"007": typed}


@pytest.mark.parametrize(
    ("sheets", "cause"),
    [
        ({"a": [["user_id", "card"], ["u1", 4111111111111111111]]}, "line 2, column 2: a spreadsheet has rounded"),
        ({"a": [["user_id", "sum"], ["u1", "=1+1"]]}, "line 2, column 2: a formula"),
        ({"a": [["user_id", "x"]], "b": [["user_id", "y"]]}, "sheets a and b"),
    ],
    ids=["rounded", "formula", "two tables"],
)
def test_a_workbook_that_is_in_doubt_is_refused(chat, sheets, cause):
    assert cause in load(chat, workbook_of(**sheets)).json()["detail"]


def test_a_dry_run_shows_what_the_import_then_does(chat):
    put(chat.other(user_id="a"), tier="gold", notes="old")
    put(chat.other(user_id="b"), tier="VIP")
    sheet, before = b"user_id,Tier,notes,city\na,VIP,,\nb,VIP,,\nc,gold,,Hsinchu\n", everyone(chat)
    reply = chat.client.post("/profiles/import", data={**chat.workspace, "dry_run": "true"}, files={"file": sheet})
    assert (everyone(chat), ok(reply)["new_columns"]) == (before, ["city"])
    assert [
        (each["created"], [tuple(field.values()) for field in each["fields"]]) for each in ok(reply)["changes"]
    ] == [
        (False, [("tier", "gold", "VIP"), ("notes", "old", None)]),
        (True, [("tier", None, "gold"), ("city", None, "Hsinchu")]),
    ]
    assert counts(reply) == counts(load(chat, sheet)) == [1, 1, 1]
    assert everyone(chat)["c"] == {"tier": "gold", "city": "Hsinchu"}


def test_an_export_of_several_pages_has_each_user_once(chat):
    ok(load(chat, "user_id,a\n" + "".join(f"u{n},x\n" for n in range(250))))
    assert counts(load(chat, export(chat).content)) == [0, 0, 250]


def test_an_export_too_wide_to_import_is_refused(chat):
    for user in range(MAX_COLUMNS // MAX_FIELDS):
        put(chat.other(user_id=user), **{f"f{user}-{n}": n for n in range(MAX_FIELDS)})
    assert "GET /profiles" in export(chat).json()["detail"]


def test_a_save_of_a_version_that_was_erased_since_brings_nobody_back(chat):
    version = put(chat, tier="gold")["version"]
    chat.post_for_user("/erasures")
    reply = chat.send("PATCH", "/profile", {**chat.user, "fields": {"tier": "VIP"}, "if_version": version})
    assert (reply.status_code, chat.get("/users", chat.workspace)["items"]) == (409, [])


def test_a_save_of_the_present_version_is_stored_and_one_of_an_older_version_is_not(chat):
    body = {**chat.user, "if_version": put(chat, tier="gold")["version"]}
    replies = [chat.send("PATCH", "/profile", {**body, "fields": {"tier": tier}}) for tier in ("VIP", "none")]
    assert ([each.status_code for each in replies], read(chat)["fields"]) == ([200, 409], {"tier": "VIP"})


@pytest.mark.parametrize(
    ("query", "found"), [("vip", ["amy"]), ("BO", ["bo"]), ("美玲", ["amy"]), ("tier", []), ("%", [])]
)
def test_people_are_found_by_their_id_or_a_value(chat, query, found):
    put(chat.other(user_id="amy"), tier="VIP", name="陳美玲")
    put(chat.other(user_id="bo"), tier="gold")
    assert [each["user_id"] for each in chat.get("/profiles", chat.workspace, query=query)["items"]] == found


def test_the_columns_are_those_of_every_profile_in_the_workspace(chat):
    put(chat.other(user_id="amy"), tier="VIP")
    put(chat.other(user_id="bo"), tier="gold", team="Sales")
    put(chat.other(workspace_id=fresh_id()), salary=1)
    assert chat.get("/profiles/columns", chat.workspace) == {"columns": ["tier", "team"]}


def test_a_dry_run_lists_what_it_would_overwrite_before_a_long_list_of_new_people(chat):
    put(chat.other(user_id="last"), tier="gold")
    sheet = "Member,tier\n" + "".join(f"{user},VIP\n" for user in [*range(MOST_CHANGES_SHOWN), "last"])
    form = {**chat.workspace, "dry_run": "true", "id_column": "member"}
    changes = ok(chat.client.post("/profiles/import", data=form, files={"file": sheet.encode()}))["changes"]
    assert (len(changes), changes[0]["user_id"]) == (MOST_CHANGES_SHOWN, "last")
