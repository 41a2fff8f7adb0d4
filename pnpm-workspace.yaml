packages:
  - apps/*
  - packages/*
  - examples/*
  - infra

# One version of each library for the whole repository. Every one of them runs on Node 20.19.
catalog:
  '@asteasolutions/zod-to-openapi': ^8.0.0
  '@asyncapi/specs': ^6.11.1
  '@balena/dockerignore': ^1.0.2
  '@cantoo/pdf-lib': ^2.11.1
  '@fontsource-variable/inter': ^5.3.2
  '@prisma/adapter-pg': 7.10.1
  '@prisma/client': 7.10.1
  '@streamparser/json': ^0.0.26
  '@tanstack/react-query': ^5.108.9
  '@types/compression': ^1.8.1
  '@types/express': ^5.0.0
  '@types/jsonwebtoken': ^9.0.0
  '@types/pg': ^8.15.0
  '@types/react': ^19.3.4
  '@types/react-dom': ^19.3.0
  '@vitejs/plugin-react': ^6.4.0
  ae-cvss-calculator: ^1.0.13
  ajv: ^8.20.0
  ajv-draft-04: ^1.0.0
  ajv-formats: ^3.0.1
  axe-core: ^4.14.1
  bullmq: ^6.9.0
  cli-truncate: ^5.2.0
  commander: ^14.0.0
  compression: ^1.8.2
  cookie: ^1.1.1
  csp_evaluator: ^1.1.8
  csv-parse: ^7.0.3
  entities: ^8.1.0
  esbuild: ^0.28.2
  eventsource-parser: ^3.1.1
  express: ^5.3.0
  helmet: ^8.0.0
  htmlparser2: ^12.0.0
  ioredis: ^6.2.0
  ipaddr.js: ^2.5.0
  jsonwebtoken: ^9.0.3
  lru-cache: ^11.6.0
  lucide-react: ^1.96.0
  markdown-it: ^15.0.3
  nats: ^2.29.3
  nodemailer: ^10.6.7
  pg: ^8.23.1
  picocolors: ^1.1.1
  pino: ^10.4.0
  piscina: ^5.4.0
  postal-mime: ^4.2.1
  prisma: 7.10.1
  prom-client: ^15.1.3
  # Not `puppeteer`, which runs any .puppeteerrc script that it finds above the working folder.
  puppeteer-core: ^24.0.0
  rate-limiter-flexible: ^11.6.0
  react: ^19.3.1
  react-dom: ^19.3.1
  react-router: ^7.18.8
  saxes: ^6.0.0
  selfsigned: ^5.5.0
  smtp-server: ^3.21.7
  standardwebhooks: ^1.4.2
  string-width: ^8.3.0
  swagger-ui-dist: ^5.36.0
  tar: ^7.5.24
  tldts: ^7.6.10
  uuid: ^14.0.0
  vite: ^8.4.6
  yaml: ^2.9.1
  zod: ^4.6.7

# Install scripts only download binaries or send telemetry, and nothing here needs either.
ignoreScripts: true
