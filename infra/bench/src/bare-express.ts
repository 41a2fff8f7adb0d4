// The program that is the baseline for requests: it answers with the JSON that it is given, and sends its parent its port.
import type { AddressInfo } from 'node:net';
import express from 'express';

const body: unknown = JSON.parse(process.argv[2] ?? '');

const server = express()
  // As at the gateway.
  .set('etag', false)
  .get('/v1/targets/:id', (_req, res) => {
    res.json(body);
  })
  .listen(0, '127.0.0.1', () => process.send?.((server.address() as AddressInfo).port));

process.once('disconnect', () => process.exit());
