import { expect } from '@jest/globals';
import { eventually } from '@sortie/testing';

/** A page or a part of one, used as a person would: by roles, labels and text. Each step waits for what it needs. */
export class PagePart {
  /** `root` finds the part afresh each time, since the page may have replaced its element. */
  constructor(page, root) {
    Object.assign(this, { page, root });
  }

  within(role, name) {
    return new PagePart(this.page, () => this.#find(role, name));
  }

  /** The table row that holds this text. */
  row(text) {
    return new PagePart(this.page, () =>
      this.#first('tbody tr', `row with "${text}"`, (row, text) => row.innerText.includes(text), text),
    );
  }

  async #first(selector, description, fits = () => true, ...args) {
    for (const element of await (await this.root()).$$(selector, { isolate: false })) {
      if (await element.evaluate(fits, ...args)) return element;
    }
    throw new Error(`There is no ${description} in: ${await this.text()}`);
  }

  #find(role, name) {
    return this.#first(`aria/${name ?? ''}[role="${role}"]`, name ? `${role} "${name}"` : role);
  }

  find(role, name) {
    return eventually(() => this.#find(role, name));
  }

  field(label) {
    const isField = (element) => element.matches('input, textarea, select');
    return eventually(() => this.#first(`aria/${label}`, `field "${label}"`, isField));
  }

  async text() {
    return (await this.root()).evaluate((root) => (root.body ?? root).innerText.replace(/\s+/g, ' '));
  }

  sees(...texts) {
    return eventually(async () => {
      const shown = await this.text();
      for (const text of texts) expect(shown).toMatch(text);
    });
  }

  /** With the mouse, so a control that something covers cannot be clicked. */
  click(name, role = 'button') {
    return eventually(async () => {
      const element = await this.#find(role, name);
      const { x, y } = await element.evaluate(aimAt);
      await this.page.mouse.click(x, y);
      // A click that has loaded another page has landed.
      const hasMissed = await element.evaluate(() => !globalThis.hasClickLanded).catch(() => false);
      if (hasMissed) throw new Error(`Something is in the way of the ${role} "${name}"`);
    });
  }

  follow(name) {
    return this.click(name, 'link');
  }

  tick(name) {
    return this.click(name, 'checkbox');
  }

  async fill(label, text) {
    await (
      await this.field(label)
    ).evaluate((field) => {
      field.focus();
      field.select();
    });
    await (text ? this.page.keyboard.sendCharacter(text) : this.page.keyboard.press('Backspace'));
  }

  async choose(label, text) {
    const select = await this.field(label);
    const valueOf = ({ options }, text) => [...options].find((option) => option.text === text).value;
    await select.select(await eventually(() => select.evaluate(valueOf, text)));
  }

  async valueOf(label) {
    return (await this.field(label)).evaluate(({ value }) => value);
  }

  async isDisabled(name, role = 'button') {
    return (await this.find(role, name)).evaluate((control) => control.matches(':disabled'));
  }
}

/** Runs in the page. What is still loading can move a control from under the mouse, so a stray click is swallowed. */
function aimAt(element) {
  if (element.matches(':disabled, [aria-disabled=true]')) throw new Error(`${element.outerHTML} is disabled`);
  element.scrollIntoView({ block: 'nearest' });
  globalThis.hasClickLanded = false;
  globalThis.aiming?.abort();
  globalThis.aiming = new AbortController();
  const guard = (event) => {
    globalThis.hasClickLanded = element.contains(event.target);
    if (globalThis.hasClickLanded) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener('click', guard, { capture: true, once: true, signal: globalThis.aiming.signal });
  const [{ left, top, width, height }] = element.getClientRects();
  // Near its start, since the end of a long link is cut off.
  return { x: left + Math.min(width / 2, 12), y: top + height / 2 };
}
