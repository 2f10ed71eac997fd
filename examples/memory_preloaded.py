"""Preloaded memory: what was learned in one task stands in the next task's system prompt.

Run it with the service up and the client installed. FACTLAYER_URL names another address.
"""

from factlayer import Factlayer

factlayer = Factlayer(workspace_id="example-preloaded")

# Yesterday.
user = factlayer.user("u1")
user.remember("constraint", "Never edit generated files under gen/")
user.update_profile({"language": "繁體中文"})

# Today, in a new conversation. Send `system` and `messages` to the model.
print(factlayer.conversation("u1", "today").context("Fix the failing build")["prompt"]["system"])
