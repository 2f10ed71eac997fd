import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.reuse.tools import Tool
from policies.reuse.writes import effect_of, writes
from policies.text.language import fold, words

WRITING_NAMES = """
cancel_order BookFlight send-email calendar.events.insert mcp__github__create_issue HTTPPost order_create bank_transfer
get_or_create_user search_and_book find_replace list_add_item check_in_passenger checkOut update_status change_price
transfer_balance log_hours issue_check issue_policy play_track start_scan user/update/info schedule_meeting
calendar_schedule_meeting mcp__search__delete_index unpin_message sendmail notarize_deed run_payroll
bash python run_shell_command execute_code code_interpreter mcp__shell__run
取消訂單 订单取消 預訂機票 查詢並取消訂單 變更狀態 转账 執行命令
""".split()  # noqa: SIM905

READING_NAMES = """
get_order order_status search_booking get_update_history list_transfers run_report think calculate google_sheets
query_database execute_sql run_query count_requests check_refund_eligibility refund_policy exchange_rate train_schedule
order.status orders.list email_search_inbox mcp__deploy__list_apps shopify_orders summarize_text settings
get_terms_and_conditions inventory http_request
查詢訂單 订单查询 退款進度 查詢更新紀錄 退貨政策 發票明細
""".split()  # noqa: SIM905

WRITING_SQL = [
    "UPDATE orders SET paid = true",
    "update only sales.orders o set paid=true",
    'DELETE FROM "orders" WHERE id = 1',
    "delete from orders",
    "INSERT INTO t VALUES (1)",
    "INSERT OR REPLACE INTO t VALUES (1)",
    "MERGE INTO t USING s ON t.id = s.id WHEN MATCHED THEN DELETE",
    "DROP TABLE t",
    "TRUNCATE t",
    "CREATE OR REPLACE VIEW v AS SELECT 1",
    "GRANT SELECT ON t TO ann",
    "CALL close_month(7)",
    "EXEC dbo.close_month",
    "WITH gone AS (DELETE FROM t RETURNING *) SELECT * FROM gone",
    "WITH old AS (SELECT 1) UPDATE t SET a = 1",
    "SELECT 1; DROP TABLE t",
    "SELECT 1 DELETE FROM t",
    "BEGIN; UPDATE t SET a = 1; COMMIT",
    "-- it's only a look\nDELETE FROM t",
    "/* select */ UPDATE/**/t SET a = 1",
    "SELECT * INTO backup FROM t",
    "SELECT * FROM t FOR UPDATE",
    "SELECT nextval('ids')",
    "SELECT cancel_order(7)",
    "SELECT pg_terminate_backend(7)",
    "EXPLAIN ANALYZE DELETE FROM t",
    "EXPLAIN (ANALYZE) SELECT * FROM t",
    r"SELECT 'a\'; DELETE FROM t; --'",
    r"SELECT 'a\''; DELETE FROM t",
    "SELECT $$'$$ FROM s; DELETE FROM t",
    "SELECT [it's] FROM s; DELETE FROM t",
    "SELECT 1 /*! INTO OUTFILE 'x' */",
    "```sql\nDELETE FROM t\n```",
    "MATCH (n) DETACH DELETE n",
]

READING_SQL = [
    "SELECT * FROM orders WHERE note = 'delete from orders; drop table t'",
    "select 'it''s an update' from t;",
    'SELECT "update", t.delete, updated_at FROM t',
    "SELECT replace(a, 'x', 'y'), truncate(b, 2), date_add(c, 1) FROM t",
    "SELECT 1 -- then delete it",
    "/* update later */ SELECT 1; SELECT 2",
    "WITH recent AS (SELECT 1) SELECT * FROM recent",
    "(SELECT a FROM t) EXCEPT (SELECT a FROM s)",
    "SELECT 名稱 FROM 城市 WHERE 狀態 = '刪除'",
    "SELECT * FROM generate_series(1, 3)",
    "EXPLAIN SELECT * FROM t",
    "SHOW TABLES",
    "MATCH (n) RETURN n",
]

PROSE = [
    "update on my order",
    "delete my account",
    "delete from my calendar every old event",
    "drop off locations",
    "call center hours",
    "create a monthly budget",
    "select a plan and update billing",
    "show me the latest update",
    "explain how to delete a file",
    "mutation rate (per generation)",
]

odd_text = st.text(st.characters() | st.sampled_from("\x00\ud83d'\"\\;$[/*-_."))
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | odd_text,
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["sql", "action", "command"]) | odd_text, inner),
    max_leaves=6,
)


@pytest.mark.parametrize("name", WRITING_NAMES)
def test_a_name_that_acts_is_a_write(name):
    assert writes(Tool(name), {})


@pytest.mark.parametrize(
    "name", ["cloud_spend", "hr_leave_balance", "pick_backlog", "queue_report", "rent_arrears", "water_bill"]
)
def test_a_thing_before_a_figure_is_no_verb(name):
    assert not writes(Tool(name), {})


@pytest.mark.parametrize("name", ["file_report", "split_bill", "pay_water_bill", "transfer_balance", "spend_points"])
def test_a_verb_that_takes_a_figure_still_writes(name):
    assert writes(Tool(name), {})


@pytest.mark.parametrize("name", READING_NAMES)
def test_a_name_that_only_looks_is_a_read(name):
    assert not writes(Tool(name), {})


@pytest.mark.parametrize(
    ("name", "description", "expected"),
    [
        ("membership", "Renews memberships.", True),
        ("drone", "Land a drone.", True),
        ("pipeline", "Sums the deals in the CRM pipeline.", False),
        ("votes", "Tallies the ballots.", False),
        ("get_cab", "Books a cab.", True),
        ("餵魚", "啟動餵食器。", True),
        ("cancel_order", "Returns the cancelled order.", True),
        ("weather", "Returns the weather.", False),
        ("orders", "Order details by id.", False),
        ("search_web", "Sends a query to a search engine.", False),
    ],
)
def test_a_description_reveals_a_write_but_excuses_none(name, description, expected):
    assert writes(Tool(name, description), {}) is expected


@pytest.mark.parametrize(
    "arguments",
    [
        {"method": "POST"},
        {"request": {"httpMethod": "delete"}},
        {"endpoint": "PUT /orders/7"},
        {"action": "comment"},
        {"operation": "appendRow"},
        {"action": "刪除"},
        {"command": "ls && rm notes.txt"},
        {"query": "mutation { pay(id: 7) { id } }"},
        {"query": "# pay\nmutation Pay($id: ID!) { pay(id: $id) { id } }"},
        {"statements": ["SELECT 1", "DELETE FROM t"]},
        '{"method": "PATCH"}',
        "DELETE FROM t",
    ],
)
def test_arguments_can_make_a_call_a_write(arguments):
    assert writes(Tool("fetch"), arguments)


@pytest.mark.parametrize(
    "arguments",
    [
        {"method": "GET"},
        {"action": "list"},
        {"command": "view"},
        {"status": "cancel"},
        {"query": "query { orders { id } }"},
    ],
)
def test_arguments_that_only_look_leave_it_a_read(arguments):
    assert not writes(Tool("fetch"), arguments)


def test_a_calculator_that_adds_does_not_write():
    assert not writes(Tool("calculator"), {"operation": "add"})


@pytest.mark.parametrize("sql", WRITING_SQL)
def test_sql_that_is_not_plainly_a_read_writes_under_any_key(sql):
    assert writes(Tool("warehouse"), {"sql": sql})
    assert writes(Tool("warehouse"), {"text": sql})


@pytest.mark.parametrize("sql", READING_SQL)
def test_plain_reads_in_sql_do_not_write(sql):
    assert not writes(Tool("query_database"), {"sql": sql})
    assert not writes(Tool("query_database"), {"query": sql})


def test_an_unfamiliar_statement_for_a_database_writes():
    assert writes(Tool("warehouse"), {"sql": "REASSIGN OWNED BY ann TO bob"})
    assert writes(Tool("query_database"), {"query": "ALTER SYSTEM RESET ALL"})


@pytest.mark.parametrize("text", PROSE)
def test_a_search_in_plain_words_does_not_write(text):
    assert not writes(Tool("search"), {"query": text})


def test_a_database_can_be_asked_in_plain_words():
    assert not writes(Tool("query_database"), {"query": "update on my order"})


def test_no_word_has_two_roles():
    roles = ("writes", "acts", "acts_on", "gets", "reads", "may_read", "views", "joins", "neutral")
    listed = [
        fold(word) for lists in words("writes").values() for role in roles for word in lists.get(role, "").split()
    ]
    assert [word for word in set(listed) if listed.count(word) > 1] == []


@given(odd_text, json_values, st.booleans())
def test_a_stated_read_only_decides(name, arguments, read_only):
    assert writes(Tool(name, read_only=read_only), arguments) is not read_only


@given(odd_text, odd_text, json_values)
def test_another_argument_never_hides_a_write(name, description, other):
    assert writes(Tool(name, description), {"other": other, "sql": "DROP TABLE t"})


@given(st.text(st.characters(exclude_characters="\\")))
def test_what_a_literal_holds_never_counts(text):
    literal = (text + "; DROP TABLE t").replace("'", "''")
    assert not writes(Tool("warehouse"), {"sql": f"SELECT * FROM t WHERE a = '{literal}'"})


@given(st.sampled_from(READING_SQL), st.sampled_from(WRITING_SQL))
def test_a_read_before_it_never_hides_a_write(read, write):
    assert writes(Tool("warehouse"), {"query": f"{read}\n;{write}"})


@pytest.mark.parametrize(
    ("name", "arguments", "effect"),
    [
        ("payment", {"to": "A1"}, "undeclared"),
        ("http", {"method": "GET", "url": "/orders"}, "reads"),
        ("http", {"url": "/orders"}, "undeclared"),
        ("warehouse", {"query": "SELECT count(*) FROM orders"}, "reads"),
        ("sms", {"text": "Select a seat from the list"}, "undeclared"),
        ("run_sql", {"sql": "SELECT rollover(7)"}, "undeclared"),
        ("get_next_ticket_number", {}, "undeclared"),
        ("ask_user", {}, "undeclared"),
        ("tweet_status", {}, "undeclared"),
        ("verify_otp", {}, "undeclared"),
        ("fetch_and_store", {}, "undeclared"),
        ("track_package", {}, "reads"),
        ("balance", {}, "reads"),
        ("balance", {"account": 7}, "undeclared"),
        ("transfer_to_billing_agent", {}, "undeclared"),
        ("transfer_to_billing_agent", {"ticket": 7}, "writes"),
        ("memory", {"command": "create", "path": "/memories/a.md"}, "undeclared"),
    ],
)
def test_a_call_is_a_read_only_if_something_says_so(name, arguments, effect):
    assert effect_of(Tool(name), arguments) == effect
