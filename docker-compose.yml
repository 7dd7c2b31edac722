# A fleet on one machine. Settings come from .env: see docs/setup.md.
name: hearth

x-environment: &environment
  DATABASE_URL: postgres://hearth:${POSTGRES_PASSWORD:?set it in .env, to the output of openssl rand -hex 24}@postgres/hearth
  REDIS_URL: redis://:${REDIS_PASSWORD:?set it in .env, to the output of openssl rand -hex 24}@redis
  # Required here, because each worker would otherwise simulate a home of its own.
  HA_URL: ${HA_URL:?a fleet needs Home Assistant, so set it in .env}
  HA_TOKEN: ${HA_TOKEN:?a fleet needs Home Assistant, so set it in .env}
  # These override .env, whose values are meant for outside a container.
  HEARTH_DATA_DIR: /data
  HEARTH_HOST: 0.0.0.0
  HEARTH_PORT: 8480
  TELEGRAM_WEBHOOK_HOST: 0.0.0.0

x-hearth: &hearth
  build: .
  env_file:
    - path: .env
      required: false
  environment: *environment
  volumes:
    - data:/data
  networks: [default, storage]
  extra_hosts:
    - host.docker.internal:host-gateway
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy
  healthcheck:
    test: [CMD, node, -e, "fetch('http://127.0.0.1:8480/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
    interval: 15s
    timeout: 10s
    start_period: 60s
  # Reaps the processes of the sandbox and of MCP servers.
  init: true
  # Longer than HEARTH_DRAIN_SECONDS.
  stop_grace_period: 30s
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  logging:
    driver: local

services:
  dispatcher:
    <<: *hearth
    command: [dispatcher]

  worker:
    <<: *hearth
    command: [worker]
    deploy:
      replicas: 2

  dashboard:
    <<: *hearth
    command: [dashboard]
    ports:
      - 127.0.0.1:${HEARTH_PORT:-8480}:8480

  postgres:
    image: pgvector/pgvector:pg17
    # Each Hearth process may hold 21 connections.
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_USER: hearth
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env, to the output of openssl rand -hex 24}
    volumes:
      - postgres:/var/lib/postgresql/data
    networks: [storage]
    healthcheck:
      # Over TCP, because the image's first start runs a temporary server on the socket alone.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, hearth]
      interval: 5s
      start_period: 60s
    shm_size: 256mb
    restart: unless-stopped

  redis:
    image: redis:8-alpine
    # Nothing in it needs to outlive a restart.
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    networks: [storage]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
    restart: unless-stopped

networks:
  storage:
    internal: true

volumes:
  data:
  postgres:
