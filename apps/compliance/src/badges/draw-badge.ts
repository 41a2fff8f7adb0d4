import type { BadgeStyle } from '@sortie/contracts';
import { markup } from '@sortie/domain';
import type { Claim } from './claim.js';
import { drawCard } from './draw-card.js';
import { drawStrip } from './draw-strip.js';

/** Styled by attributes alone, so that it looks the same under any content security policy. */
export function drawBadge(style: BadgeStyle, claim: Claim): string {
  const { width, height, body } = style === 'minimal' ? drawStrip(claim) : drawCard(claim, style);
  const svg = markup`
    <svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="Helvetica, Arial, sans-serif">
      <title>${describe(claim)}</title>${body}
    </svg>`;
  // The templates' line breaks are only for reading.
  return svg.source.replace(/\n */g, '');
}

function describe({ domain, isCurrent, testedOn, figures }: Claim): string {
  if (!testedOn) return `${domain} has not been security tested yet`;
  return [
    `${domain} was ${isCurrent ? '' : 'last '}security tested on ${testedOn}`,
    ...figures.map(({ name, value, notes }) => `${name}: ${[value, ...notes].join(', ')}`),
  ].join('. ');
}
