import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import express, { Router } from 'express';
import { buildAsyncApiDocument } from '../docs/asyncapi.js';
import { buildOpenApiDocument } from '../docs/openapi.js';

const PAGE_FOLDER = fileURLToPath(new URL('../../docs-page/', import.meta.url));
const SWAGGER_FOLDER = dirname(createRequire(import.meta.url).resolve('swagger-ui-dist/package.json'));
const SWAGGER_FILES = ['swagger-ui.css', 'swagger-ui-bundle.js'];

/** The OpenAPI and AsyncAPI documents, and a page that shows the first with nothing loaded from elsewhere. */
export function docsRouter(): Router {
  let openApi: object | undefined;
  let asyncApi: object | undefined;
  const router = Router()
    .get('/openapi.json', (_req, res) => {
      res.json((openApi ??= buildOpenApiDocument()));
    })
    .get('/asyncapi.json', (_req, res) => {
      res.json((asyncApi ??= buildAsyncApiDocument()));
    })
    .get('/docs', (_req, res) => res.sendFile('index.html', { root: PAGE_FOLDER }))
    .use('/docs', express.static(PAGE_FOLDER, { index: false, redirect: false }));

  for (const file of SWAGGER_FILES)
    router.get(`/docs/${file}`, (_req, res) => res.sendFile(file, { root: SWAGGER_FOLDER }));
  return router;
}
