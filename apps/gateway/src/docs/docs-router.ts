import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import express, { Router } from 'express';
import { buildOpenApiDocument } from './openapi.js';

const PAGE_FOLDER = fileURLToPath(new URL('../../docs-page/', import.meta.url));
const SWAGGER_FOLDER = dirname(createRequire(import.meta.url).resolve('swagger-ui-dist/package.json'));
const SWAGGER_FILES = ['swagger-ui.css', 'swagger-ui-bundle.js'];

/** The OpenAPI document, and a page that shows it with nothing loaded from elsewhere. */
export function docsRouter(): Router {
  let document: object | undefined;
  const router = Router()
    .get('/openapi.json', (_req, res) => {
      res.json((document ??= buildOpenApiDocument()));
    })
    .get('/docs', (_req, res) => res.sendFile('index.html', { root: PAGE_FOLDER }))
    .use('/docs', express.static(PAGE_FOLDER, { index: false, redirect: false }));

  for (const file of SWAGGER_FILES)
    router.get(`/docs/${file}`, (_req, res) => res.sendFile(file, { root: SWAGGER_FOLDER }));
  return router;
}
