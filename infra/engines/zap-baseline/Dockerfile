# ZAP's baseline scan as an engine. From the repository's root:
#   docker build -f infra/engines/zap-baseline/Dockerfile -t sortie-zap-baseline .

FROM node:24.11.1-bookworm-slim AS node

FROM node AS build
WORKDIR /src
COPY . .
RUN npm install --global "$(node -p "require('./package.json').packageManager")"
RUN pnpm install --frozen-lockfile --filter sortie --filter '@sortie/engine-wrapper...' \
  && pnpm --filter '@sortie/engine-wrapper...' run build

FROM zaproxy/zap-stable:2.17.0
USER root
COPY --from=node /usr/local/bin/node /usr/local/bin/node
COPY --from=build /src/apps/engine-wrapper/dist/wrapper.mjs /opt/sortie/wrapper.mjs
# Only /tmp is writable in a scan, and Java takes its home from the user's entry, not from HOME.
RUN rm -rf /zap/wrk && ln -s /tmp /zap/wrk && usermod --home /tmp zap && node --version
# ZAP's own proxy has no password and leads to the guard, so it must not listen on the network.
RUN sed -i 's/0\.0\.0\.0/127.0.0.1/' /zap/zap_common.py && grep -q -- "-host.*127\.0\.0\.1" /zap/zap_common.py
ENV HOME=/tmp
USER zap
HEALTHCHECK NONE

# The proxy's password goes in a file, since anyone on the machine can read an argument.
ENTRYPOINT ["node", "/opt/sortie/wrapper.mjs", \
  "--report", "/zap/wrk/report.json", "--exit-codes", "0,1,2", "--coverage", "zap", "--open-proxy", \
  "--file", "zap.properties=network.connection.httpProxy.enabled=true", \
  "--file", "zap.properties=network.connection.httpProxy.host=127.0.0.1", \
  "--file", "zap.properties=network.connection.httpProxy.port={proxyPort}", \
  "--file", "zap.properties=network.connection.httpProxy.authEnabled=true", \
  "--file", "zap.properties=network.connection.httpProxy.storePass=true", \
  "--file", "zap.properties=network.connection.httpProxy.username=sortie", \
  "--file", "zap.properties=network.connection.httpProxy.password={proxyPassword}", \
  "--file", "zap.properties=network.connection.timeoutInSecs=60", \
  "--file", "zap.properties=spider.thread=2", \
  "--", "zap-baseline.py", "-t", "{target}", "-m", "{minutes}", "-J", "report.json", \
  "-z", "-silent -Xmx1g -dir {folder}/zap -configfile {folder}/zap.properties"]
