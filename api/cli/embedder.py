"""`factlayer fetch-embedder`: downloads and converts the embedding model ahead of the first start."""

from service.errors import StartupError
from service.runtime.logs import configure_logging
from service.runtime.settings import load_settings
from service.search.embedding import EmbedderError
from service.search.embedding.files import find_model


def fetch_embedder() -> None:
    name = load_settings().embedder
    if name == "none" or name.startswith(("http://", "https://")):
        print("FACTLAYER_EMBEDDER names no local model, so there is nothing to fetch.")
        return
    configure_logging()
    try:
        print(find_model(name).folder)
    except EmbedderError as error:
        raise StartupError(f"{error}.") from error
    except Exception as error:  # the Hub's client and the converter each have errors of their own
        cause = " ".join(str(error).split())
        raise StartupError(f"Cannot fetch {name} ({cause}): check the name, the network and the disk.") from error
