# Rookery under Docker Compose. docs/hosting.md has the steps. Settings go in the file .env, beside this one.
name: rookery

services:
  rookery:
    # To use a published image, replace this line with `image: ghcr.io/OWNER/rookery`.
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 15s
    env_file:
      - path: .env
        required: false
    environment:
      # These three say where things are inside the container, whatever .env has.
      ROOKERY_DATA: /data
      HOST: 0.0.0.0
      PORT: 8080
      DATABASE_URL: ${DATABASE_URL:-${POSTGRES_PASSWORD:+postgres://rookery@postgres/rookery}}
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
    ports:
      - 127.0.0.1:${PORT:-8080}:8080
    volumes:
      - data:/data
    logging:
      # Unlike the default driver, it drops old lines before they fill the disk.
      driver: local
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  # With COMPOSE_PROFILES=postgres and POSTGRES_PASSWORD.
  postgres:
    profiles: [postgres]
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: rookery
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that first fills the volume answers on its socket and then stops.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, rookery]
      interval: 5s
      start_period: 1m

  # With COMPOSE_PROFILES=https and PUBLIC_URL. Caddy gets the certificate, and renews it.
  https:
    profiles: [https]
    image: caddy:2-alpine
    restart: unless-stopped
    command: [caddy, reverse-proxy, "--from=${PUBLIC_URL:-}", "--to=rookery:8080"]
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data

volumes:
  data:
  postgres:
  certificates:
