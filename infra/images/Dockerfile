# Every image of docker-compose.yml. APP names a folder of apps/. From the repository's root:
#   docker build -f infra/images/Dockerfile --target service --build-arg APP=gateway -t sortie-gateway .
# The slow tests run these steps outside a container, for which RUN keeps to relative paths.

FROM node:24-bookworm-slim AS node

# Once for all the images, so that the orchestrator pins the very engine that the runner has.
FROM node AS build
ENV CI=true TURBO_TELEMETRY_DISABLED=1
WORKDIR /src
COPY package.json ./
RUN npm install --global "$(node -p "require('./package.json').packageManager")"
COPY . .
RUN pnpm install --frozen-lockfile --filter sortie --filter '@sortie/standalone...'
RUN node_modules/.bin/turbo run build --filter @sortie/standalone --concurrency 100%

# One app, with only the workspaces and libraries that it runs.
FROM build AS app
ARG APP
RUN node_modules/.bin/turbo prune "@sortie/$APP" --production --docker --out-dir ../pruned
WORKDIR /pruned/json
# Without --no-optional, Prisma's client would bring Prisma's tools and TypeScript.
RUN pnpm install --frozen-lockfile --prod --no-optional
# A clone may have been made with a umask that shuts out the image's user.
RUN node ../../src/infra/images/finish-app.mjs && chmod -R a+rX apps packages

FROM node AS service
ARG APP
ENV NODE_ENV=production SVC_BUILT_IN_ENGINE_FILE=/app/apps/scan-engine/dist/engine.mjs
COPY --from=app /pruned/json /app
WORKDIR /app/apps/$APP
USER 1000:1000
CMD ["node", "dist/main.js"]

# Stages of their own, so that a new release reuses these layers.
FROM node AS browser
RUN apt-get update \
  && apt-get install --yes --no-install-recommends chromium fonts-liberation \
  && rm -rf /var/lib/apt/lists/*

FROM browser AS fonts
RUN apt-get update \
  && apt-get install --yes --no-install-recommends \
    fonts-noto-core fonts-noto-mono fonts-noto-cjk fonts-noto-color-emoji \
  && rm -rf /var/lib/apt/lists/*

FROM fonts AS reporting
# Chromium writes under HOME, and only /tmp can be written.
ENV NODE_ENV=production HOME=/tmp
COPY --from=app /pruned/json /app
WORKDIR /app/apps/reporting
USER 1000:1000
CMD ["node", "dist/main.js"]

FROM browser AS runner
ENV NODE_ENV=production
# A new volume takes the owner of the folder that it covers.
WORKDIR /spool
RUN chown 1000:1000 . && chmod 700 .
COPY --from=app /pruned/json /app
USER 1000:1000
ENTRYPOINT ["node", "/app/apps/cli/bin/sortie.js", "runner"]
CMD ["start"]

# On the server's own image, whose pg_dump and pg_restore are sure to match it.
FROM postgres:17-bookworm AS admin
ENV NODE_ENV=production
WORKDIR /backups
RUN chown postgres:postgres . && chmod 700 .
COPY --from=node /usr/local/bin/node /usr/local/bin/node
COPY --from=app /pruned/json /app
USER postgres
ENTRYPOINT ["node", "/app/apps/standalone/bin/sortie.js", "admin"]
CMD ["--help"]

# The official image runs as root, and has no folder for another user's store.
FROM nats:2.11-alpine AS nats
WORKDIR /data
RUN chown 1000:1000 . && chmod 700 .
USER 1000:1000
