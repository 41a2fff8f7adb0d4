/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import type { Frame, Page } from 'puppeteer-core';
import { elementsIn, framesOf } from './controls.js';
import { maskLikelySecrets } from './likely-secrets.js';

type Mask = (text: string) => string;

/** A picture without what was typed, anything like a token, or images, which may be QR codes. It spoils the page. */
export async function screenshotOf(page: Page, maskKnown: Mask): Promise<Uint8Array> {
  // Or the page could put back what is taken out.
  await page.setJavaScriptEnabled(false);
  for (const frame of framesOf(page)) await conceal(frame, maskKnown);
  return page.screenshot();
}

/** The text is masked out here, since a frame that was handed the secrets to look for could keep them. */
async function conceal(frame: Frame, maskKnown: Mask): Promise<void> {
  const elements = await elementsIn(frame, '*');
  await elements.evaluate(hideValuesAndImages);
  const nodes = await elements.evaluateHandle(textNodesOf);

  const texts = await nodes.evaluate((all) => all.map(({ nodeValue }) => nodeValue ?? ''));
  const masked = texts.map((text) => maskLikelySecrets(maskKnown(text)));
  const whole = masked.join('');
  if (maskKnown(whole) !== whole) throw new Error('A secret is spread over several elements.');
  await nodes.evaluate((all, values) => {
    for (const [index, node] of all.entries()) node.nodeValue = values[index] ?? '';
  }, masked);
}

// These run in the page.

function hideValuesAndImages(elements: Element[]): void {
  for (const element of elements as HTMLElement[]) {
    element.style.setProperty('background-image', 'none', 'important');
    element.style.setProperty('caret-color', 'transparent', 'important');
    if (element.matches('img, svg, canvas, video, object, embed'))
      element.style.setProperty('visibility', 'hidden', 'important');
    const field = element as HTMLInputElement;
    if (field.matches('input, textarea') && !/^(submit|button|checkbox|radio|file)$/.test(field.type))
      field.value &&= '•••';
  }
}

function textNodesOf(elements: Element[]): Node[] {
  return elements
    .filter((element) => !element.matches('script, style'))
    .flatMap((element) => [...element.childNodes, ...(element.shadowRoot?.childNodes ?? [])])
    .filter((node) => node.nodeType === Node.TEXT_NODE)
    .sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
}
