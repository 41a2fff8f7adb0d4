# Nuclei's HTTP templates as an engine. From the repository's root:
#   docker build -f infra/engines/nuclei/Dockerfile -t sortie-nuclei .

FROM projectdiscovery/nuclei:v3.10.0 AS nuclei
FROM node:24.11.1-bookworm-slim AS node

FROM node AS build
WORKDIR /src
COPY . .
RUN npm install --global "$(node -p "require('./package.json').packageManager")"
RUN pnpm install --frozen-lockfile --filter sortie --filter '@sortie/engine-wrapper...' \
  && pnpm --filter '@sortie/engine-wrapper...' run build

FROM node AS templates
ADD https://github.com/projectdiscovery/nuclei-templates/archive/refs/tags/v10.4.5.tar.gz /tmp/templates.tar.gz
COPY infra/engines/nuclei/prune-templates.sh /tmp/
RUN mkdir /tmp/all /templates \
  && tar -xzf /tmp/templates.tar.gz -C /tmp/all --strip-components=1 --no-same-owner \
  && cp -r /tmp/all/http /tmp/all/helpers /tmp/all/LICENSE* /templates/ \
  && sh /tmp/prune-templates.sh /templates/http

FROM node
COPY --from=nuclei /usr/local/bin/nuclei /usr/local/bin/nuclei
COPY --from=templates /templates /opt/nuclei-templates
COPY --from=build /src/apps/engine-wrapper/dist/wrapper.mjs /opt/sortie/wrapper.mjs
USER 1000:1000
# A release that cannot load these templates fails here, and not in a scan.
RUN nuclei -disable-update-check -silent -update-template-dir /opt/nuclei-templates \
  -templates /opt/nuclei-templates/http -tl | grep -c 'yaml$'

# Coverage rests on -trace-log, -disable-clustering and -no-mhe. The target and the proxy go in files,
# since Nuclei splits an argument at commas and anyone on the machine can read one.
ENTRYPOINT ["node", "/opt/sortie/wrapper.mjs", \
  "--report", "stdout", "--coverage", "nuclei", \
  "--file", "target.txt={target}", "--file", "proxy.txt={proxy}", \
  "--", "nuclei", "-list", "target.txt", "-proxy", "proxy.txt", \
  "-update-template-dir", "/opt/nuclei-templates", "-templates", "/opt/nuclei-templates/http", \
  "-type", "http", "-template-id={templates}", \
  "-exclude-tags", "intrusive,dos,fuzz,bruteforce,brute-force,default-login,time-based,time-based-sqli", \
  "-no-interactsh", "-disable-update-check", "-no-httpx", "-no-stdin", \
  "-rate-limit", "1", "-rate-limit-duration", "{delayMs}ms", \
  "-concurrency", "10", "-payload-concurrency", "2", "-timeout", "45", \
  "-trace-log", "{trace}", "-disable-clustering", "-no-mhe", \
  "-jsonl", "-silent", "-no-color", "-omit-template"]
