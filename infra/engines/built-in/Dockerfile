# The built-in engine. From the repository's root:
#   docker build -f infra/engines/built-in/Dockerfile -t sortie-engine .

FROM node:24.11.1-bookworm-slim AS node

FROM node AS build
WORKDIR /src
COPY . .
RUN npm install --global "$(node -p "require('./package.json').packageManager")"
RUN pnpm install --frozen-lockfile --filter sortie --filter '@sortie/scan-engine...' \
  && pnpm --filter '@sortie/scan-engine...' run build

FROM node
RUN apt-get update \
  && apt-get install --yes --no-install-recommends chromium fonts-liberation \
  && rm -rf /var/lib/apt/lists/*
# Chromium's sandbox needs user namespaces, which Docker's default seccomp profile refuses.
ENV SVC_CHROMIUM_PATH=/usr/bin/chromium SVC_CHROMIUM_SANDBOX=off
COPY --from=build /src/apps/scan-engine/dist/engine.mjs /opt/sortie/engine.mjs
USER 1000:1000
ENTRYPOINT ["node", "/opt/sortie/engine.mjs"]
