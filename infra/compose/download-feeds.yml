# Gives the findings service and `admin` a way out, to download the advisory feeds. In .env:
#   COMPOSE_FILE=docker-compose.yml:infra/compose/download-feeds.yml
services:
  findings:
    networks: [backend, metrics, outbound]
  admin:
    networks: [backend, outbound]
