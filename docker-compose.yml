# `docker compose up` serves http://localhost:8000/. Put settings in a .env file: docs/hosting.md.

# Docker would otherwise keep each container's log until the disk is full.
x-logging: &logging
  driver: json-file
  options:
    max-size: 10m
    max-file: "5"

x-app: &app
  build: .
  # Otherwise `up` keeps the image of the release before.
  pull_policy: build
  restart: unless-stopped
  logging: *logging
  environment:
    DATABASE_URL: postgres://snowberry@/snowberry?host=/var/run/postgresql
    REDIS_URL: redis://redis/0
    EMAIL_URL: ${EMAIL_URL:-}
    SNOWBERRY_ACCESS: ${SNOWBERRY_ACCESS:-}
    SNOWBERRY_BACKUPS: ${SNOWBERRY_BACKUPS:-}
    SNOWBERRY_EMAIL_FROM: ${SNOWBERRY_EMAIL_FROM:-}
    SNOWBERRY_EXTRA_HOSTS: ${SNOWBERRY_EXTRA_HOSTS:-web}
    SNOWBERRY_LOG: ${SNOWBERRY_LOG:-}
    SNOWBERRY_METRICS_TOKEN: ${SNOWBERRY_METRICS_TOKEN:-}
    SNOWBERRY_OIDC_CLIENT_ID: ${SNOWBERRY_OIDC_CLIENT_ID:-}
    SNOWBERRY_OIDC_CLIENT_SECRET: ${SNOWBERRY_OIDC_CLIENT_SECRET:-}
    SNOWBERRY_OIDC_ISSUER: ${SNOWBERRY_OIDC_ISSUER:-}
    SNOWBERRY_OIDC_LABEL: ${SNOWBERRY_OIDC_LABEL:-}
    SNOWBERRY_PROXIES: ${SNOWBERRY_PROXIES:-}
    SNOWBERRY_SECRET_KEY: ${SNOWBERRY_SECRET_KEY:-}
    SNOWBERRY_THROTTLE: ${SNOWBERRY_THROTTLE:-}
    SNOWBERRY_TOURNAMENTS: ${SNOWBERRY_TOURNAMENTS:-}
    SNOWBERRY_TOURNAMENTS_ZONE: ${SNOWBERRY_TOURNAMENTS_ZONE:-}
    SNOWBERRY_URL: ${SNOWBERRY_URL:-}
  volumes:
    - data:/data
    - postgres-socket:/var/run/postgresql
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

x-worker-health: &worker-health
  test: celery -A snowberry inspect ping --timeout 10 --destination celery@$$HOSTNAME
  interval: 60s
  timeout: 30s

services:
  migrate:
    <<: *app
    command: snowberry manage migrate
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: *app
    command: snowberry serve --host 0.0.0.0
    ports:
      - ${SNOWBERRY_PUBLISH:-127.0.0.1:8000}:8000
    healthcheck:
      test: python -c "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"
      interval: 10s
      timeout: 10s

  # Hints and reviews have workers of their own, so that background solving never delays one.
  coach:
    <<: *app
    command: celery -A snowberry worker --queues coach --concurrency 2 --without-mingle --without-gossip
    healthcheck: *worker-health

  worker:
    <<: *app
    command: celery -A snowberry worker --queues background --concurrency 1 --without-mingle --without-gossip
    # A process's own low priority counts only within its container.
    cpu_shares: 64
    healthcheck: *worker-health

  # One process with nothing to ask it: if it fails it exits, and is restarted.
  beat:
    <<: *app
    command: celery -A snowberry beat

  # It has no network, and so needs no password: only a container that mounts its socket gets in.
  postgres:
    image: postgres:17
    restart: unless-stopped
    logging: *logging
    network_mode: none
    # By default it logs a failed statement and its values, which can be a session's key.
    command: >-
      postgres -c listen_addresses=127.0.0.1
      -c log_min_error_statement=panic -c log_error_verbosity=terse
    environment:
      POSTGRES_USER: snowberry
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - postgres:/var/lib/postgresql/data
      - postgres-socket:/var/run/postgresql
    healthcheck:
      # Not by the socket, where the server that sets up a new volume answers for a moment.
      test: pg_isready --host 127.0.0.1 --username snowberry
      interval: 3s
      retries: 20

  # Nothing in Redis needs to survive, so it has no volume and saves nothing.
  redis:
    image: redis:7
    restart: unless-stopped
    logging: *logging
    command: redis-server --save ""
    healthcheck:
      test: redis-cli ping
      interval: 3s

volumes:
  data:
  postgres:
  postgres-socket:
