import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { eventually } from '@sortie/testing';
import axe from 'axe-core';
import { PagePart } from './page-part.js';

const PHONE = { width: 390, height: 844 };
/** Chromium's own line for a refusal, which is recorded with its request instead. */
const REFUSAL_IN_CONSOLE = /^Failed to load resource: the server responded with a status/;

/** A browser tab that notes every console error, page error, breach of policy, refusal and request to elsewhere. */
export class Tab extends PagePart {
  #problems = [];
  #expected = [];
  #allowed = [];

  constructor(page, origin, downloads) {
    // Not the body, which a modal dialog takes out of the accessibility tree.
    super(page, () => page.evaluateHandle(() => document));
    Object.assign(this, { origin, downloads, dialog: this.within('dialog') });
  }

  async prepare() {
    const { page, origin } = this;
    const note = (problem) => this.#problems.push(problem);
    page.on('console', (message) => {
      if (message.type() === 'error' && !REFUSAL_IN_CONSOLE.test(message.text())) note(message.text());
    });
    page.on('pageerror', (error) => note(`Uncaught: ${error.message}`));
    page.on('dialog', (dialog) => {
      note(`A script opened a dialog: ${dialog.message()}`);
      void dialog.dismiss();
    });
    page.on('request', (request) => {
      const url = new URL(request.url());
      if (url.protocol !== 'data:' && url.origin !== origin) note(`A request to ${url}`);
    });
    page.on('response', (response) => {
      if (response.status() >= 400)
        note(`${response.status()} ${response.request().method()} ${new URL(response.url()).pathname}`);
    });
    await page.evaluateOnNewDocument(() =>
      addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
        console.error(`The policy's ${effectiveDirective} blocked ${blockedURI}`),
      ),
    );
    page.setDefaultTimeout(60_000);
    await this.#prefer('light');
  }

  /** Declares a problem that the test causes, such as `/^404 GET/`. The test then fails without it. */
  expects(pattern) {
    this.#expected.push(pattern);
  }

  /** For one that the test may cause, depending on when the page polls. */
  allows(pattern) {
    this.#allowed.push(pattern);
  }

  problems() {
    const [seen, expected] = [this.#problems, this.#expected];
    return [
      ...seen.filter((problem) => ![...expected, ...this.#allowed].some((pattern) => pattern.test(problem))),
      ...expected.filter((pattern) => !seen.some((problem) => pattern.test(problem))).map((p) => `No ${p}`),
    ];
  }

  open(path) {
    return this.page.goto(this.origin + path);
  }

  /** Within the loaded console, as its links do, which takes a fraction of the time that `open` does. */
  go(path) {
    return this.page.evaluate((path) => {
      history.pushState(null, '', path);
      dispatchEvent(new PopStateEvent('popstate'));
      return new Promise(requestAnimationFrame);
    }, path);
  }

  isAt(path) {
    return eventually(() => expect(this.page.url()).toBe(this.origin + path));
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  hasFocusOn(text) {
    return eventually(async () =>
      expect(await this.page.evaluate(() => document.activeElement.textContent)).toBe(text),
    );
  }

  /** A list that waits for the next one is inert, and takes no keys. */
  isLoading() {
    return this.page.evaluate(
      () => document.querySelector('[role=status][aria-label=Loading], [inert]') !== null,
    );
  }

  untilLoaded() {
    return eventually(async () => expect(await this.isLoading()).toBe(false));
  }

  /** From now on, requests whose URL passes the test wait in the list that this returns, for the test to answer. */
  async hold(isHeld) {
    const held = [];
    await this.page.setRequestInterception(true);
    this.page.on('request', (request) =>
      isHeld(new URL(request.url())) ? held.push(request) : request.continue(),
    );
    return held;
  }

  /** The next POST to this path reaches the server, and its reply never reaches the page. */
  async losesReplyTo(path) {
    this.expects(/ERR_CONNECTION_RESET/);
    const session = await this.page.createCDPSession();
    let isLost = false;
    session.on('Fetch.requestPaused', ({ requestId, request }) => {
      const loses = !isLost && request.method === 'POST' && new URL(request.url).pathname.endsWith(path);
      isLost ||= loses;
      const answer = loses
        ? session.send('Fetch.failRequest', { requestId, errorReason: 'ConnectionReset' })
        : session.send('Fetch.continueRequest', { requestId });
      // The page may have given up on it.
      answer.catch(() => undefined);
    });
    await session.send('Fetch.enable', { patterns: [{ urlPattern: `*${path}*`, requestStage: 'Response' }] });
  }

  /** Drags a file from outside the browser onto an element. */
  async drop(file, element) {
    const session = await this.page.createCDPSession();
    const drag = {
      ...(await element.clickablePoint()),
      data: { items: [], files: [file], dragOperationsMask: 1 },
    };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, ...drag });
  }

  /** The file that the browser saves next. It has its extension only once it is whole. */
  async download(extension) {
    const name = await eventually(async () => {
      const saved = (await readdir(this.downloads)).filter((name) => name.endsWith(`.${extension}`));
      expect(saved).toHaveLength(1);
      return saved[0];
    });
    const bytes = await readFile(join(this.downloads, name));
    await rm(join(this.downloads, name));
    return { name, bytes };
  }

  #prefer(theme) {
    return this.page.emulateMediaFeatures([
      { name: 'prefers-color-scheme', value: theme },
      // A colour that is half way through a transition has no meaningful contrast.
      { name: 'prefers-reduced-motion', value: 'reduce' },
    ]);
  }

  /** What axe finds serious or critical. It is evaluated rather than added as a script, so the policy stays on. */
  async violations(options = {}) {
    await this.untilLoaded();
    if (!(await this.page.evaluate(() => 'axe' in globalThis))) await this.page.evaluate(axe.source);
    return this.page.evaluate(async (options) => {
      const { violations } = await globalThis.axe.run({
        resultTypes: ['violations'],
        preload: false,
        ...options,
      });
      return violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) =>
          nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
        );
    }, options);
  }

  async isAccessible() {
    expect(await this.violations()).toEqual([]);
  }

  /** Only colours differ between the themes. */
  async violationsInTheDark() {
    await this.#prefer('dark');
    const violations = await this.violations({ runOnly: ['color-contrast', 'link-in-text-block'] });
    await this.#prefer('light');
    return violations;
  }

  /** What a phone would scroll sideways or lose off its edge. A strip of tabs and preformatted text may scroll. */
  async overflowOnAPhone() {
    const viewport = this.page.viewport();
    await this.page.setViewport(PHONE);
    const overflowing = await this.page.evaluate(() =>
      [...document.querySelectorAll('html, body *:not(nav, pre, input, textarea)')]
        .filter((element) => element.scrollWidth > element.clientWidth + 1)
        .filter(
          (element) =>
            element.matches('html') || /auto|scroll|clip/.test(getComputedStyle(element).overflowX),
        )
        .map((element) => `${element.cloneNode().outerHTML} is ${element.scrollWidth} px wide`),
    );
    await this.page.setViewport(viewport);
    return overflowing;
  }
}
