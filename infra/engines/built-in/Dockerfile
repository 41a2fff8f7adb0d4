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
COPY --from=build /src/apps/scan-engine/dist/engine.mjs /opt/sortie/engine.mjs
USER 1000:1000
ENTRYPOINT ["node", "/opt/sortie/engine.mjs"]
