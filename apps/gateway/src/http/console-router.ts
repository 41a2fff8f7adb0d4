import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { CONSOLE_SECTIONS } from '@sortie/contracts';
import compression from 'compression';
import express, { type RequestHandler, Router } from 'express';
import { contentSecurityPolicy } from 'helmet';

const FOLDER = dirname(createRequire(import.meta.url).resolve('@sortie/console/index.html'));

/** Only the console's own files run, and with no Trusted Types policy allowed, no script can turn text into markup. */
const strictPolicy = contentSecurityPolicy({
  useDefaults: false,
  directives: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'"],
    fontSrc: ["'self'"],
    imgSrc: ["'self'"],
    connectSrc: ["'self'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
    requireTrustedTypesFor: ["'script'"],
    trustedTypes: ["'none'"],
  },
});

const sendPage: RequestHandler = (_req, res) => {
  res.sendFile('index.html', { root: FOLDER, headers: { 'cache-control': 'no-cache' } });
};

/** A program that asks for `/targets` has left out the API's prefix, and needs an error rather than a page. */
const onlyForBrowsers: RequestHandler = (req, res, next) => {
  res.vary('accept');
  next(req.get('accept')?.includes('text/html') ? undefined : 'route');
};

export const consoleRouter = (): Router =>
  Router()
    // The name of each of these files holds a hash of its content.
    .use(
      '/assets',
      compression(),
      express.static(join(FOLDER, 'assets'), { immutable: true, maxAge: '1y', redirect: false }),
    )
    .get('/', strictPolicy, sendPage)
    .get(
      CONSOLE_SECTIONS.map((section) => `/${section}{/*rest}`),
      onlyForBrowsers,
      strictPolicy,
      sendPage,
    );
