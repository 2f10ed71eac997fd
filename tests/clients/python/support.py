"""Clients for tests, and a tool that counts its calls."""

import httpx
from factlayer import Factlayer

ARGUMENTS = {"market": "Taiwan"}
RESULT = {"count": 328}
HUGE = "Nine megabytes"
RESULT_TEXT = '{"count":328}'


def direct(asynchronous=False):
    """With no proxy, and no certificates to load: the service is plain HTTP on loopback."""
    return (httpx.AsyncClient if asynchronous else httpx.Client)(trust_env=False, verify=False)


def answered_by(handler, url="http://factlayer.test", api_key="", **options):
    return Factlayer(url, api_key, http=httpx.Client(transport=httpx.MockTransport(handler)), **options)


def interruptible(client, chat):
    """The conversation of `chat`, and a list: while it holds anything, the service is down. It takes nothing HUGE."""
    down = []

    def gateway(request):
        if down or HUGE.encode() in request.content:
            return httpx.Response(500 if down else 413)
        return client.send(request)

    factlayer = answered_by(gateway, str(client.base_url), **chat.workspace)
    return factlayer.conversation(chat.ids["user_id"], chat.ids["conversation_id"]), down


def refusing(status):
    return answered_by(lambda request: httpx.Response(status)).conversation("u1", "c1")


def counted():
    """A tool, and the list of its calls."""
    calls = []

    def count_requests(market: str) -> dict:
        """Counts a market's requests."""
        calls.append(market)
        return dict(RESULT)

    return count_requests, calls


def results(chat):
    return [record for record in chat.records() if record["kind"] == "tool_result"]
