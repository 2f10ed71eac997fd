"""Swagger UI in a real browser, used as a newcomer uses it."""

import json
import re
from contextlib import asynccontextmanager
from copy import deepcopy

from playwright.async_api import expect

from tests.api.cli.running import new_service
from tests.api.conftest import PATIENCE_MILLISECONDS
from tests.support import values, verdict

STORY = [
    ("requery", "conditions_changed"),
    ("clarify", "ambiguous"),
    ("reuse", "presentation"),
    ("requery", "refresh_requested"),
    ("requery", "conditions_changed"),
    ("reuse", "fresh"),
]
FILE = {"name": "users.csv", "mimeType": "text/csv", "buffer": b"user_id,tier\nu2,gold\n"}  # a document too


@asynccontextmanager
async def visiting(browser, client, spec=None):
    """The page that `/` leads to. It may ask nothing of any other origin, and throw no error."""
    home, asked, errors = str(client.base_url.join("/")), [], []
    async with await browser.new_page(viewport={"width": 800, "height": 600}) as page:
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        page.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        if spec:
            await page.route("**/openapi.json", lambda request: request.fulfill(json=spec))
        await page.goto(home)
        await page.locator(".opblock").first.wait_for()
        assert page.url == f"{home}docs"
        await page.add_style_tag(content="* { animation: none !important; transition: none !important }")
        await page.evaluate(
            "() => { Object.assign(ui.getConfigs(), { syntaxHighlight: { activated: false }, deepLinking: false }) }"
        )
        yield page
    assert [url for url in asked if not url.startswith((home, "data:", "blob:"))] == errors == []


async def routes_on(page):
    """Their names, from top to bottom."""
    ids = await page.locator(".opblock").evaluate_all("(routes) => routes.map((route) => route.id)")
    return [each.rpartition("-")[2] for each in ids]


def operations(spec):
    return [(path, method, each) for path, methods in spec["paths"].items() for method, each in methods.items()]


def without_prose(value):
    if isinstance(value, dict):
        return {
            key: without_prose(each) for key, each in value.items() if key != "description" or not isinstance(each, str)
        }
    return [without_prose(each) for each in value] if isinstance(value, list) else value


def narrowed(spec, name):
    """One route, with all that Swagger UI builds its request from, and the statuses that these tests meet."""
    [(path, method, operation)] = [each for each in operations(spec) if each[2]["operationId"] == name]
    statuses = {status: {} for status in operation["responses"] if status < "300" or status == "401"}
    operation = deepcopy(operation) | {"responses": statuses}
    if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
        body["schema"] = {"type": "object"}  # it is filled from its examples
    paths, schemas = {path: {method: operation}}, {}
    while more := set(re.findall(r'#/components/schemas/([^"]+)', json.dumps([paths, schemas]))) - set(schemas):
        schemas |= {each: spec["components"]["schemas"][each] for each in more}
    kept = {**spec, "tags": [], "paths": paths, "components": {**spec["components"], "schemas": schemas}}
    return without_prose(kept)


async def alone(page, spec, name):
    """Leaves one route on the page. Swagger UI parses the whole spec for each route that is opened, and draws every
    route again at each click, so with all of them the time grows with the square of their number.
    """
    await page.evaluate("(spec) => void ui.specActions.updateSpec(spec)", json.dumps(narrowed(spec, name)))
    return page.locator(f".opblock[id$='-{name}']")


async def execute(route):
    """Presses Execute, and returns the status and any JSON that the service answered."""
    button = route.locator("button.execute")
    async with route.page.expect_response(lambda reply: "/docs/" not in reply.url) as awaited:
        await button.press("Enter")
    reply = await awaited.value
    await expect(button).to_be_enabled()  # until the page has the answer, it shows the last one and takes no press
    shown = route.locator(".live-responses-table .response .response-col_status")
    await expect(shown).to_have_text(str(reply.status))
    # Firefox garbles the body of a type that it does not know, such as the export's.
    is_json = re.match(r"application/(problem\+)?json", reply.headers.get("content-type", ""))
    return reply.status, await reply.text() if is_json and reply.status != 204 else ""


async def try_out(route, every_example=True):
    """Opens a route and executes its examples."""
    await route.locator(".opblock-summary-control").press("Enter")
    # Execute is there at once, but sends nothing until the route has been resolved and its form filled in.
    await route.locator(".opblock-section").first.wait_for()
    for body in await route.locator("textarea").all():
        await expect(body).not_to_have_value("")
    for chooser in await route.locator("input[type=file]").all():
        await chooser.set_input_files(FILE)
    answers = [await execute(route)]
    examples = route.locator(".opblock-section-request-body .examples-select select")
    for index in range(1, await examples.locator("option").count() if every_example else 1):
        before = await route.locator("textarea").input_value()
        await examples.select_option(index=index)
        await expect(route.locator("textarea")).not_to_have_value(before)
        answers.append(await execute(route))
    return answers


def decisions(answers):
    return [verdict(json.loads(body)) for _, body in answers]


async def test_every_example_succeeds_from_top_to_bottom_and_tells_the_story(browser, servers):
    with new_service(servers) as client:
        spec = client.get("/openapi.json").json()
        async with visiting(browser, client) as page:
            answers = {name: await try_out(await alone(page, spec, name)) for name in await routes_on(page)}
    assert set(answers) == {operation["operationId"] for _, _, operation in operations(spec)}
    assert [(name, answer) for name, each in answers.items() for answer in each if answer[0] >= 300] == []
    assert decisions(answers["reuse_decision"]) == STORY
    assert values(json.loads(answers["reuse_decision"][-1][1])["results"]) == [{"count": 328}]


async def test_after_authorize_the_first_examples_alone_lead_to_the_same_decisions(browser, servers):
    with new_service(servers, api_key="open-sesame") as client:
        spec = client.get("/openapi.json").json()
        groups = [[tag["name"]] for tag in spec["tags"]]
        names = [each["operationId"] for tags in groups for _, _, each in operations(spec) if each["tags"] == tags]
        async with visiting(browser, client, narrowed(spec, names[0])) as page:
            first = page.locator(".opblock")
            assert [status for status, _ in await try_out(first)] == [401]
            await first.locator(".opblock-summary-control").click()
            await page.locator(".auth-wrapper button.authorize").click()
            await page.locator(".modal-ux input").press_sequentially("open-sesame")  # in Firefox, `fill` goes unnoticed
            await page.locator(".modal-ux button.authorize").click()
            await page.locator(".modal-ux").get_by_text("Logout").wait_for()
            await page.locator(".modal-ux button.btn-done").click()
            for name in names[: names.index("reuse_decision")]:
                [(status, body)] = await try_out(await alone(page, spec, name), every_example=False)
                assert status < 300, (name, body)
            assert decisions(await try_out(await alone(page, spec, "reuse_decision"))) == STORY
