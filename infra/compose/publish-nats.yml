# Publishes NATS on the host, for consumers of the event bus that do not run in Docker. In .env:
#   COMPOSE_FILE=docker-compose.yml:infra/compose/publish-nats.yml
services:
  nats:
    ports:
      - host_ip: ${NATS_HOST:-127.0.0.1}
        published: ${NATS_PORT:-4222}
        target: 4222

networks:
  # Docker publishes no port from an internal network.
  events:
    internal: false
