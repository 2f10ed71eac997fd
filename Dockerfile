FROM python:3.13-slim-bookworm AS build
WORKDIR /src
COPY pyproject.toml README.md LICENSE ./
COPY alembic alembic
COPY policies policies
COPY storage storage
COPY service service
COPY api api
RUN python -m venv --without-pip /opt/factlayer \
    && pip --python /opt/factlayer/bin/python install --no-cache-dir '.[traces]'
# Only the converted model is kept, and not its download. For an image without it: --build-arg FACTLAYER_EMBEDDER=none
ARG FACTLAYER_EMBEDDER=
RUN mkdir /opt/models && HF_ASSETS_CACHE=/opt/models /opt/factlayer/bin/factlayer fetch-embedder

FROM python:3.13-slim-bookworm
# A new volume takes its owner from the folder that it covers.
RUN useradd --uid 10001 --user-group --create-home --home-dir /var/lib/factlayer factlayer
COPY --from=build /opt/factlayer /opt/factlayer
COPY --from=build --chown=10001:10001 /opt/models /opt/models
ENV PATH=/opt/factlayer/bin:$PATH \
    HOME=/var/lib/factlayer \
    HF_HOME=/var/lib/factlayer/huggingface \
    HF_ASSETS_CACHE=/opt/models \
    PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /var/lib/factlayer
VOLUME /var/lib/factlayer
EXPOSE 8000
# http.client, unlike urllib, ignores any proxy in the environment.
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/readyz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["factlayer"]
CMD ["serve", "--host", "0.0.0.0"]
