# Sortie on one host. docs/guides/deploy.md is the manual.
#   sh infra/compose/make-secrets.sh
#   docker compose up --build --wait
# A variable that has no value here is passed on from .env, if it is set there.
name: sortie

x-build: &build
  context: .
  dockerfile: infra/images/Dockerfile
  target: service

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  networks: [backend]
  logging:
    driver: json-file
    options: { max-size: 20m, max-file: '5' }

x-server-check: &server-check
  interval: 5s
  timeout: 5s
  # Recovery after a crash may take a while.
  start_period: 5m

x-service: &service
  <<: *confined
  scale: ${SORTIE_REPLICAS:-1}
  restart: unless-stopped
  init: true
  tmpfs: ['/tmp:mode=1777']
  networks: [backend, metrics]
  depends_on: &servers
    postgres: { condition: service_healthy }
    databases: { condition: service_completed_successfully }
    redis: { condition: service_healthy }
    nats: { condition: service_healthy }
  healthcheck:
    test:
      - CMD
      - node
      - --input-type=module
      - --eval
      - |
        const reply = await fetch('http://127.0.0.1:' + process.env.SVC_METRICS_PORT + '/readyz');
        console.log(await reply.text());
        if (!reply.ok) process.exit(1);
    interval: 10s
    timeout: 10s
    # A service migrates its database before it is ready.
    start_period: 10m
  # Requests, events and timers drain in turn, each for up to 10 seconds.
  stop_grace_period: 1m

x-service-settings: &service-settings
  SVC_REDIS_URL: &redis-url redis://:${REDIS_PASSWORD:?run sh infra/compose/make-secrets.sh}@redis:6379
  SVC_METRICS_HOST: 0.0.0.0
  SVC_METRICS_PORT: 9464
  SVC_DATABASE_POOL_SIZE: ${SVC_DATABASE_POOL_SIZE:-8}
  SVC_SWEEP_SECONDS:
  SVC_LOG_LEVEL:

# `npm run services:write` makes these, and the two lists of passwords below, from the contracts.
# BEGIN services:write
x-gateway-servers: &gateway-servers
  SVC_DATABASE_URL:
    postgresql://sortie_gateway:${POSTGRES_GATEWAY_PASSWORD:?run sh
    infra/compose/make-secrets.sh}@postgres:5432/sortie
  SVC_NATS_URL: nats://gateway:${NATS_GATEWAY_PASSWORD:?run sh infra/compose/make-secrets.sh}@nats:4222
x-scan-orchestrator-servers: &scan-orchestrator-servers
  SVC_DATABASE_URL:
    postgresql://sortie_scan_orchestrator:${POSTGRES_SCAN_ORCHESTRATOR_PASSWORD:?run sh
    infra/compose/make-secrets.sh}@postgres:5432/sortie
  SVC_NATS_URL:
    nats://scan-orchestrator:${NATS_SCAN_ORCHESTRATOR_PASSWORD:?run sh
    infra/compose/make-secrets.sh}@nats:4222
x-findings-servers: &findings-servers
  SVC_DATABASE_URL:
    postgresql://sortie_findings:${POSTGRES_FINDINGS_PASSWORD:?run sh
    infra/compose/make-secrets.sh}@postgres:5432/sortie
  SVC_NATS_URL: nats://findings:${NATS_FINDINGS_PASSWORD:?run sh infra/compose/make-secrets.sh}@nats:4222
x-scheduler-servers: &scheduler-servers
  SVC_DATABASE_URL:
    postgresql://sortie_scheduler:${POSTGRES_SCHEDULER_PASSWORD:?run sh
    infra/compose/make-secrets.sh}@postgres:5432/sortie
  SVC_NATS_URL: nats://scheduler:${NATS_SCHEDULER_PASSWORD:?run sh infra/compose/make-secrets.sh}@nats:4222
x-notifier-servers: &notifier-servers
  SVC_DATABASE_URL:
    postgresql://sortie_notifier:${POSTGRES_NOTIFIER_PASSWORD:?run sh
    infra/compose/make-secrets.sh}@postgres:5432/sortie
  SVC_NATS_URL: nats://notifier:${NATS_NOTIFIER_PASSWORD:?run sh infra/compose/make-secrets.sh}@nats:4222
x-reporting-servers: &reporting-servers
  SVC_DATABASE_URL:
    postgresql://sortie_reporting:${POSTGRES_REPORTING_PASSWORD:?run sh
    infra/compose/make-secrets.sh}@postgres:5432/sortie
  SVC_NATS_URL: nats://reporting:${NATS_REPORTING_PASSWORD:?run sh infra/compose/make-secrets.sh}@nats:4222
x-compliance-servers: &compliance-servers
  SVC_DATABASE_URL:
    postgresql://sortie_compliance:${POSTGRES_COMPLIANCE_PASSWORD:?run sh
    infra/compose/make-secrets.sh}@postgres:5432/sortie
  SVC_NATS_URL: nats://compliance:${NATS_COMPLIANCE_PASSWORD:?run sh infra/compose/make-secrets.sh}@nats:4222
# END services:write

services:
  gateway:
    <<: *service
    build: { <<: *build, args: { APP: gateway } }
    environment:
      <<: [*service-settings, *gateway-servers]
      SVC_HOST: 0.0.0.0
      SVC_PORT: 8080
      SVC_ADMIN_TOKEN: ${SVC_ADMIN_TOKEN:?run sh infra/compose/make-secrets.sh}
      SVC_TRUSTED_PROXIES:
    networks: [backend, metrics, edge]
    ports:
      # Replicas need a range with one port for each, such as SVC_PORT=8080-8081.
      - host_ip: ${SVC_HOST:-127.0.0.1}
        published: ${SVC_PORT:-8080}
        target: 8080

  scan-orchestrator:
    <<: *service
    build: { <<: *build, args: { APP: scan-orchestrator } }
    environment:
      <<: [*service-settings, *scan-orchestrator-servers]
      SVC_JOB_TOKEN_SECRET: ${SVC_JOB_TOKEN_SECRET:?run sh infra/compose/make-secrets.sh}
      SVC_SCAN_IMAGE_REF:
      SVC_SCAN_IMAGE_DIGEST:
      SVC_SCAN_ENGINES:
      SVC_LEASE_SECONDS:
      SVC_STALE_GRACE_SECONDS:
      SVC_MESSAGE_RETENTION_DAYS: ${SVC_MESSAGE_RETENTION_DAYS:-90}

  findings:
    <<: *service
    build: { <<: *build, args: { APP: findings } }
    environment:
      <<: [*service-settings, *findings-servers]
      # A download needs the way out that infra/compose/download-feeds.yml gives.
      SVC_FEED_DOWNLOADS:
      SVC_FEED_KEV_URL:
      SVC_FEED_EPSS_URL:
      SVC_FEED_RETIREJS_URL:

  scheduler:
    <<: *service
    build: { <<: *build, args: { APP: scheduler } }
    environment:
      <<: [*service-settings, *scheduler-servers]

  notifier:
    <<: *service
    build: { <<: *build, args: { APP: notifier } }
    environment:
      <<: [*service-settings, *notifier-servers]
      SVC_ENCRYPTION_KEY: ${SVC_ENCRYPTION_KEY:?run sh infra/compose/make-secrets.sh}
      SVC_OLD_ENCRYPTION_KEYS:
      SVC_OUTBOUND_ALLOW:
      SVC_OUTBOUND_CA_FILE:
      SVC_SMTP_URL:
      SVC_MAIL_FROM:
      SVC_INCIDENT_ALERT_URL:
      SVC_PUBLIC_URL:
    networks: [backend, metrics, outbound]

  reporting:
    <<: *service
    build: { <<: *build, target: reporting, args: { APP: reporting } }
    environment:
      <<: [*service-settings, *reporting-servers]
      # Its sandbox needs user namespaces, which Docker's default seccomp profile refuses.
      SVC_CHROMIUM_SANDBOX: &chromium-sandbox ${SVC_CHROMIUM_SANDBOX:-off}
      SVC_PDF_CONCURRENCY:

  compliance:
    <<: *service
    build: { <<: *build, args: { APP: compliance } }
    environment:
      <<: [*service-settings, *compliance-servers]
      SVC_PUBLIC_URL:

  runner:
    <<: *confined
    profiles: [runner]
    build: { <<: *build, target: runner, args: { APP: cli } }
    restart: unless-stopped
    init: true
    environment:
      SVC_URL: &gateway-url http://gateway:8080
      SVC_RUNNER_SPOOL_DIR: /spool
      SVC_RUNNER_TOKEN:
      SVC_RUNNER_CONCURRENCY:
      SVC_RUNNER_ALLOWED_TARGETS:
      SVC_RUNNER_MAX_REQUESTS_PER_SECOND:
      SVC_RUNNER_ACTIVE_TESTING:
      SVC_RUNNER_BROWSER:
      SVC_CHROMIUM_SANDBOX: *chromium-sandbox
      SVC_RUNNER_AUTH_FILE:
      SVC_RUNNER_ENGINE_FILES:
      SVC_RUNNER_MAX_OUTPUT_MIB:
      SVC_RUNNER_DRAIN_SECONDS:
      SVC_RUNNER_MODEL_PROVIDER:
      SVC_RUNNER_MODEL_API_KEY:
      SVC_RUNNER_MODEL_BASE_URL:
      SVC_RUNNER_MODELS:
      SVC_RUNNER_EMBEDDING_PROVIDER:
      SVC_RUNNER_EMBEDDING_API_KEY:
      SVC_RUNNER_EMBEDDING_BASE_URL:
      SVC_RUNNER_EMBEDDING_MODEL:
    networks: [edge]
    volumes: ['spool:/spool']
    # An engine runs from a checked copy in /tmp.
    tmpfs: ['/tmp:mode=1777,exec']
    # Compose stops it before these, so that its last scans can finish.
    depends_on:
      gateway: { condition: service_healthy }
      scan-orchestrator: { condition: service_healthy }
      findings: { condition: service_healthy }
    # It waits up to an hour for them.
    stop_grace_period: 61m

  # docker compose run --rm admin --help
  admin:
    <<: *confined
    profiles: [admin]
    build: { <<: *build, target: admin, args: { APP: standalone } }
    init: true
    environment:
      SVC_URL: *gateway-url
      SVC_DATABASE_URL:
        postgresql://postgres:${POSTGRES_PASSWORD:?run sh infra/compose/make-secrets.sh}@postgres:5432/sortie
      SVC_REDIS_URL: *redis-url
      SVC_NATS_URL: nats://admin:${NATS_ADMIN_PASSWORD:?run sh infra/compose/make-secrets.sh}@nats:4222
      SVC_ADMIN_TOKEN: ${SVC_ADMIN_TOKEN:?run sh infra/compose/make-secrets.sh}
      SVC_ENCRYPTION_KEY: ${SVC_ENCRYPTION_KEY:?run sh infra/compose/make-secrets.sh}
      SVC_OLD_ENCRYPTION_KEYS:
      SVC_FEED_KEV_URL:
      SVC_FEED_EPSS_URL:
      SVC_FEED_RETIREJS_URL:
    # A backup is put together in /tmp, and may not fit in memory.
    volumes: ['backups:/backups', /tmp]
    # It prints keys and backups, which no log should keep.
    logging: { driver: none }
    depends_on: *servers

  postgres:
    <<: *confined
    # The admin image is built on the same one.
    image: &postgres-image postgres:17-bookworm
    user: postgres
    restart: unless-stopped
    # Three replicas of seven services take 168 connections.
    command: [postgres, -c, 'max_connections=${POSTGRES_MAX_CONNECTIONS:-200}']
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run sh infra/compose/make-secrets.sh}
      # Sorting is bytewise, so that no upgrade of the C library can spoil an index.
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C --lc-ctype=C.UTF-8 --data-checksums
    volumes: ['postgres:/var/lib/postgresql/data']
    tmpfs: ['/tmp:mode=1777', '/var/run/postgresql:mode=1777']
    shm_size: 256m
    healthcheck:
      <<: *server-check
      # Over TCP, because the server that sets up a new volume answers on the socket and then stops.
      test: [CMD, pg_isready, --host=127.0.0.1]
    stop_grace_period: 1m

  databases:
    <<: *confined
    image: *postgres-image
    user: postgres
    entrypoint: [psql, --quiet, --no-psqlrc, --file, /etc/sortie/databases.sql]
    environment:
      PGHOST: postgres
      PGPORT: 5432
      PGUSER: postgres
      PGPASSWORD: ${POSTGRES_PASSWORD:?run sh infra/compose/make-secrets.sh}
      # BEGIN services:write
      POSTGRES_GATEWAY_PASSWORD: ${POSTGRES_GATEWAY_PASSWORD:?run sh infra/compose/make-secrets.sh}
      POSTGRES_SCAN_ORCHESTRATOR_PASSWORD:
        ${POSTGRES_SCAN_ORCHESTRATOR_PASSWORD:?run sh infra/compose/make-secrets.sh}
      POSTGRES_FINDINGS_PASSWORD: ${POSTGRES_FINDINGS_PASSWORD:?run sh infra/compose/make-secrets.sh}
      POSTGRES_SCHEDULER_PASSWORD: ${POSTGRES_SCHEDULER_PASSWORD:?run sh infra/compose/make-secrets.sh}
      POSTGRES_NOTIFIER_PASSWORD: ${POSTGRES_NOTIFIER_PASSWORD:?run sh infra/compose/make-secrets.sh}
      POSTGRES_REPORTING_PASSWORD: ${POSTGRES_REPORTING_PASSWORD:?run sh infra/compose/make-secrets.sh}
      POSTGRES_COMPLIANCE_PASSWORD: ${POSTGRES_COMPLIANCE_PASSWORD:?run sh infra/compose/make-secrets.sh}
      # END services:write
    volumes: ['./infra/postgres/databases.sql:/etc/sortie/databases.sql:ro']
    depends_on:
      postgres: { condition: service_healthy }

  redis:
    <<: *confined
    image: redis:7.4-alpine
    user: redis
    restart: unless-stopped
    command:
      - redis-server
      - --requirepass
      - ${REDIS_PASSWORD:?run sh infra/compose/make-secrets.sh}
      # BullMQ's queues break if any of their keys is evicted.
      - --maxmemory-policy
      - noeviction
      # Whatever Redis holds is rebuilt from PostgreSQL.
      - --save
      - ''
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?run sh infra/compose/make-secrets.sh}
    healthcheck:
      <<: *server-check
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]

  nats:
    <<: *confined
    build: { <<: *build, target: nats }
    restart: unless-stopped
    command:
      [nats-server, --config, /etc/sortie/nats.conf, --addr, 0.0.0.0, --port, '4222', --store_dir, /data]
    environment:
      # BEGIN services:write
      NATS_GATEWAY_PASSWORD: ${NATS_GATEWAY_PASSWORD:?run sh infra/compose/make-secrets.sh}
      NATS_SCAN_ORCHESTRATOR_PASSWORD:
        ${NATS_SCAN_ORCHESTRATOR_PASSWORD:?run sh infra/compose/make-secrets.sh}
      NATS_FINDINGS_PASSWORD: ${NATS_FINDINGS_PASSWORD:?run sh infra/compose/make-secrets.sh}
      NATS_SCHEDULER_PASSWORD: ${NATS_SCHEDULER_PASSWORD:?run sh infra/compose/make-secrets.sh}
      NATS_NOTIFIER_PASSWORD: ${NATS_NOTIFIER_PASSWORD:?run sh infra/compose/make-secrets.sh}
      NATS_REPORTING_PASSWORD: ${NATS_REPORTING_PASSWORD:?run sh infra/compose/make-secrets.sh}
      NATS_COMPLIANCE_PASSWORD: ${NATS_COMPLIANCE_PASSWORD:?run sh infra/compose/make-secrets.sh}
      # END services:write
      NATS_CONSUMER_PASSWORD: ${NATS_CONSUMER_PASSWORD:?run sh infra/compose/make-secrets.sh}
      NATS_ADMIN_PASSWORD: ${NATS_ADMIN_PASSWORD:?run sh infra/compose/make-secrets.sh}
    networks: [backend, events]
    volumes: ['nats:/data', './infra/nats/nats.conf:/etc/sortie/nats.conf:ro']
    healthcheck:
      <<: *server-check
      # It listens only once JetStream has read its store.
      test: [CMD, nc, -z, 127.0.0.1, '4222']
    stop_grace_period: 30s

networks:
  backend: { internal: true }
  # For your Prometheus, which reaches the services here and none of the servers.
  metrics: { internal: true }
  # For your consumers of the event bus, which reach only NATS.
  events: { internal: true }
  # The published port, your proxy, and the runner's way to its targets.
  edge:
  # The notifier's way to chat, mail and trackers.
  outbound:

volumes:
  postgres:
  nats:
  spool:
  backups:
