import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, expect, test } from '@jest/globals';
import { findChromium } from '@sortie/local-servers';
import { readPdfPages } from '@sortie/testing';
import { launchBrowser } from './launch-browser.js';
import { Printer } from './printer.js';

const testWithBrowser = findChromium() ? test : test.skip;

const browsers = [];
const printer = new Printer(async () => {
  browsers.push(await launchBrowser(undefined));
  return browsers.at(-1);
});
afterAll(() => printer.close());

const print = async (html) => (await readPdfPages(await printer.print(html))).join('').trim();

testWithBrowser('even markup that got past the writers runs no script and makes no request', async () => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;

  const text = await print(`
    <link rel="stylesheet" href="${url}"><link rel="preconnect" href="${url}"><script src="${url}"></script>
    <p style="background: url(${url})">Still</p><img src="${url}" alt=""><iframe hidden src="${url}"></iframe>
    <script>document.body.textContent = 'Ran'</script>`).finally(() => server.close());

  expect({ text, connections }).toEqual({ text: 'Still', connections: 0 });
});

testWithBrowser(
  'prints share one browser, which is replaced when it dies and ended at the close',
  async () => {
    expect(await Promise.all([print('One'), print('Two')])).toEqual(['One', 'Two']);
    expect(browsers).toHaveLength(1);

    const died = new Promise((resolve) => browsers[0].once('disconnected', resolve));
    browsers[0].process().kill('SIGKILL');
    await died;
    expect(await print('Three')).toBe('Three');
    expect(browsers).toHaveLength(2);

    await printer.close();
    expect(browsers[1].connected).toBe(false);
    await expect(printer.print('Four')).rejects.toThrow('stopping');
  },
);
