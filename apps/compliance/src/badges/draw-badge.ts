import type { BadgeStyle } from '@sortie/contracts';
import type { Claim } from './claim.js';
import { DARK, drawCard, LIGHT } from './draw-card.js';
import { drawStrip } from './draw-strip.js';
import { element, type Picture, textElement } from './svg.js';

const STYLES: Record<BadgeStyle, (claim: Claim) => Picture> = {
  light: (claim) => drawCard(claim, LIGHT),
  dark: (claim) => drawCard(claim, DARK),
  minimal: drawStrip,
};

/** Styled by attributes alone, so that it looks the same under any content security policy. */
export function drawBadge(style: BadgeStyle, claim: Claim): string {
  const { width, height, parts } = STYLES[style](claim);
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      role: 'img',
      'font-family': 'Helvetica, Arial, sans-serif',
    },
    [textElement('title', {}, describe(claim)), ...parts],
  );
}

function describe({ domain, isCurrent, testedOn, figures }: Claim): string {
  if (!testedOn) return `${domain} has not been security tested yet`;
  return [
    `${domain} was ${isCurrent ? '' : 'last '}security tested on ${testedOn}`,
    ...figures.map(({ name, value, notes }) => `${name}: ${[value, ...notes].join(', ')}`),
  ].join('. ');
}
