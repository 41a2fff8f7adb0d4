import { markup } from '@sortie/domain';
import { type Claim, rowsOf } from './claim.js';

const HEIGHT = 20;
const PADDING = 7;
const COLOURS = { label: '#404040', current: '#1d4ed8', grey: '#737373', text: '#ffffff' };

/** A line for the test, and one for each figure, in the manner of a README's badges. */
export function drawStrip({ isCurrent, testedOn, figures }: Claim) {
  const state = testedOn ? `${isCurrent ? '' : 'last '}tested ${testedOn}` : 'not tested yet';
  const lines = [{ name: 'Security', value: state }, ...rowsOf(figures)];
  const left = Math.max(...lines.map(({ name }) => widthOf(name))) + 2 * PADDING;
  const right = Math.max(...lines.map(({ value }) => widthOf(value))) + 2 * PADDING;
  const height = lines.length * HEIGHT;

  const write = (text: string, x: number, line: number) =>
    markup`<text x="${x + PADDING}" y="${line * HEIGHT + 14}" fill="${COLOURS.text}" font-size="11" textLength="${widthOf(text)}">${text}</text>`;
  const body = markup`
    <rect width="${left + right}" height="${height}" rx="3" fill="${isCurrent ? COLOURS.current : COLOURS.grey}"/>
    <path d="M3 0H${left}V${height}H3a3 3 0 0 1-3-3V3a3 3 0 0 1 3-3z" fill="${COLOURS.label}"/>
    ${lines.map(({ name, value }, line) => [write(name, 0, line), write(value, left, line)])}`;
  return { width: left + right, height, body };
}

/** Roughly Helvetica's at 11 pixels. `textLength` then makes whatever font the viewer has fit it. */
function widthOf(text: string): number {
  const countOf = (characters: RegExp) => text.match(characters)?.length ?? 0;
  const narrow = countOf(/[ fijlrtI()/·.-]/g);
  const wide = countOf(/[A-HJ-Zmw%]/g);
  return Math.round(3.2 * narrow + 8 * wide + 6.1 * (text.length - narrow - wide));
}
