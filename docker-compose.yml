# Put FACTLAYER_API_KEY in .env beside this file, then: docker compose up --build
name: factlayer

services:
  gateway:
    image: nginxinc/nginx-unprivileged:1.30-alpine
    ports:
      - ${FACTLAYER_PUBLISH:-127.0.0.1:8000}:8080
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    depends_on:
      factlayer: {condition: service_healthy}
    stop_grace_period: 30s
    restart: unless-stopped

  factlayer:
    build: .
    deploy:
      replicas: 2
    environment:
      FACTLAYER_API_KEY: ${FACTLAYER_API_KEY?set it to the output of openssl rand -hex 32, or to nothing if you use JWTs}
      FACTLAYER_DATABASE_URL: postgresql://factlayer@postgres:5432/factlayer
      PGPASSWORD: &password ${POSTGRES_PASSWORD:-factlayer} # apart from the URL, where it would need quoting
      FACTLAYER_REDIS_URL: redis://redis:6379/0
      FACTLAYER_TIMEZONE: ${FACTLAYER_TIMEZONE:-}
      FACTLAYER_CAPTURE: ${FACTLAYER_CAPTURE:-}
      FACTLAYER_EMBEDDER: ${FACTLAYER_EMBEDDER:-}
      FACTLAYER_EMBEDDER_API_KEY: ${FACTLAYER_EMBEDDER_API_KEY:-}
      FACTLAYER_JWT_JWKS: ${FACTLAYER_JWT_JWKS:-}
      FACTLAYER_JWT_ISSUER: ${FACTLAYER_JWT_ISSUER:-}
      FACTLAYER_JWT_AUDIENCE: ${FACTLAYER_JWT_AUDIENCE:-}
      FACTLAYER_JWT_TENANT_CLAIM: ${FACTLAYER_JWT_TENANT_CLAIM:-}
      FACTLAYER_JWT_ROLE_CLAIM: ${FACTLAYER_JWT_ROLE_CLAIM:-}
      FACTLAYER_JWT_WORKSPACE_CLAIM: ${FACTLAYER_JWT_WORKSPACE_CLAIM:-}
      FACTLAYER_JWT_USER_CLAIM: ${FACTLAYER_JWT_USER_CLAIM:-}
      FACTLAYER_GATEWAY_SECRETS: ${FACTLAYER_GATEWAY_SECRETS:-}
      FACTLAYER_RATE_LIMIT: ${FACTLAYER_RATE_LIMIT:-}
      FACTLAYER_LLM_URL: ${FACTLAYER_LLM_URL:-}
      FACTLAYER_LLM_MODEL: ${FACTLAYER_LLM_MODEL:-}
      FACTLAYER_LLM_API_KEY: ${FACTLAYER_LLM_API_KEY:-}
      FACTLAYER_LLM_TIMEOUT_SECONDS: ${FACTLAYER_LLM_TIMEOUT_SECONDS:-}
      OTEL_EXPORTER_OTLP_ENDPOINT: ${OTEL_EXPORTER_OTLP_ENDPOINT:-}
    volumes:
      - home:/var/lib/factlayer # holds the Hugging Face cache
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_started}
    stop_grace_period: 30s
    restart: unless-stopped

  postgres:
    image: pgvector/pgvector:pg18
    environment:
      POSTGRES_USER: factlayer
      POSTGRES_PASSWORD: *password
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C
    volumes:
      - postgres:/var/lib/postgresql
    shm_size: 256mb
    healthcheck:
      # Over TCP: while the image sets up a new database, only its Unix socket answers.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=factlayer]
      interval: 2s
      start_period: 60s
    restart: unless-stopped

  redis:
    image: redis:8-alpine
    # Only a cache: Postgres has everything, so nothing is saved.
    command: [redis-server, --save, "", --maxmemory, 256mb, --maxmemory-policy, allkeys-lru]
    restart: unless-stopped

volumes:
  home:
  postgres:
