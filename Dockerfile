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

FROM python:3.13-slim-bookworm
# A new volume takes its owner from the folder that it covers.
RUN useradd --uid 10001 --user-group --create-home --home-dir /var/lib/factlayer factlayer
COPY --from=build /opt/factlayer /opt/factlayer
ENV PATH=/opt/factlayer/bin:$PATH \
    HOME=/var/lib/factlayer \
    HF_HOME=/var/lib/factlayer/huggingface \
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
