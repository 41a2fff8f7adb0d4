import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { jest } from '@jest/globals';
import { runCli } from '../index.js';

/** Runs the command with only the given environment, and captures what it prints. */
export async function sortie(argv, { env = {}, extraCommands = [] } = {}) {
  const printed = { stdout: '', stderr: '' };
  jest.replaceProperty(process, 'env', env);
  for (const stream of ['stdout', 'stderr']) {
    jest.spyOn(process[stream], 'write').mockImplementation((chunk) => Boolean((printed[stream] += chunk)));
  }
  const listeners = process.listeners('uncaughtException');
  try {
    return { exitCode: await runCli(argv, extraCommands), ...printed };
  } finally {
    jest.restoreAllMocks();
    // The command's own would end the worker, which Jest then replaces in silence.
    for (const listener of process.listeners('uncaughtException'))
      if (!listeners.includes(listener)) process.off('uncaughtException', listener);
  }
}

/** Runs a test against a loopback server. `answer` gives `[status, body]`, or nothing to leave a request open. */
export async function withServer(answer, test) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const body = await text(incoming);
    const request = { url: incoming.url, headers: incoming.headers, body: body && JSON.parse(body) };
    requests.push(request);
    const reply = answer(request);
    if (reply) response.writeHead(reply[0]).end(JSON.stringify(reply[1]));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await test(`http://127.0.0.1:${server.address().port}`, requests);
  } finally {
    server.close().closeAllConnections();
  }
}

export const unauthorized = (error) => [401, { error, code: 'unauthorized', requestId: 'test' }];
