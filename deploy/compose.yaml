# Checked with `docker compose config`, but nobody has started its containers yet.
# Two nodes on ports 8080 and 8081 of this machine, for the proxy in nginx.conf.
# In a .env file, put DATABASE_PASSWORD in single quotes, so that a $ in it is kept.

x-node: &node
  build: ..
  restart: unless-stopped
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }
  healthcheck:
    # The image has no curl. Any answer but 200 raises an error.
    test:
      - CMD
      - python
      - -c
      - import urllib.request as web; web.urlopen("http://127.0.0.1:8080/readyz")
    interval: 10s
    timeout: 5s
    start_period: 1m
  environment:
    WORDTRAIL_DATABASE: postgresql://wordtrail@postgres/wordtrail
    # Outside the URL, where signs such as @ and % would have to be escaped.
    PGPASSWORD: ${DATABASE_PASSWORD:?}
    WORDTRAIL_REDIS: redis://redis
    WORDTRAIL_PUBLIC_URL: ${PUBLIC_URL:?}
    # Docker takes its networks from both. Otherwise all players would share the proxy's limits.
    WORDTRAIL_TRUSTED_PROXY: 172.16.0.0/12,192.168.0.0/16

services:
  first: { <<: *node, ports: ["127.0.0.1:8080:8080"] }
  second: { <<: *node, ports: ["127.0.0.1:8081:8080"] }
  redis: { image: "redis:7", restart: unless-stopped }
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: wordtrail
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?}
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=wordtrail]
      interval: 2s
      retries: 30
    volumes: ["games:/var/lib/postgresql/data"]

volumes:
  games:
