import { markup } from '@sortie/domain';
import { type Claim, rowsOf } from './claim.js';

// The accent is blue, and the shield has no tick: the badge says that a test was made, not that it was passed.
const PALETTES = {
  light: { paper: '#ffffff', border: '#d4d4d4', ink: '#171717', muted: '#666666', accent: '#1d4ed8' },
  dark: { paper: '#171717', border: '#404040', ink: '#fafafa', muted: '#a3a3a3', accent: '#60a5fa' },
};

const WIDTH = 320;
const MARGIN = 14;
const TEXT_LEFT = 58;
const HEAD_HEIGHT = 72;
const ROW_HEIGHT = 18;
/** What fits beside the shield, in a monospace font. */
const MAX_DOMAIN_LENGTH = 37;

const SHIELD = 'M30 17l16 6v12c0 10-6.5 17-16 21-9.5-4-16-11-16-21V23z';
const LENS = 'M29 28a6 6 0 1 0 0 12 6 6 0 0 0 0-12zm4.5 10.5L38 43';

export function drawCard(claim: Claim, style: keyof typeof PALETTES) {
  const { domain, isCurrent } = claim;
  const figures = rowsOf(claim.figures);
  const { paper, border, muted } = PALETTES[style];
  const { ink, accent } = isCurrent ? PALETTES[style] : { ink: muted, accent: muted };
  const height = HEAD_HEIGHT + (figures.length > 0 ? figures.length * ROW_HEIGHT + MARGIN : 0);
  const [headline, detail] = wordingOf(claim);

  const rows = figures.map(({ name, value }, index) => {
    const y = HEAD_HEIGHT + 2 + (index + 1) * ROW_HEIGHT;
    return markup`
      <text y="${y}" font-size="11" x="${MARGIN}" fill="${ink}">${name}</text>
      <text y="${y}" font-size="11" x="${WIDTH - MARGIN}" fill="${muted}" text-anchor="end">${value}</text>`;
  });
  const body = markup`
    <rect x="0.5" y="0.5" width="${WIDTH - 1}" height="${height - 1}" rx="8" fill="${paper}" stroke="${border}"/>
    <path d="${SHIELD}" fill="${accent}"/>
    <path d="${LENS}" fill="none" stroke="${paper}" stroke-width="2.2" stroke-linecap="round"/>
    <text x="${TEXT_LEFT}" y="26" fill="${ink}" font-size="14" font-weight="bold">${headline}</text>
    <text x="${TEXT_LEFT}" y="42" fill="${ink}" font-size="11" font-family="Menlo, Consolas, monospace">${fitted(domain)}</text>
    <text x="${TEXT_LEFT}" y="57" fill="${muted}" font-size="11">${detail}</text>
    ${rows.length > 0 && markup`<path d="M1 ${HEAD_HEIGHT + 0.5}H${WIDTH - 1}" stroke="${border}"/>${rows}`}`;
  return { width: WIDTH, height, body };
}

function wordingOf({ isCurrent, testedOn }: Claim): [headline: string, detail: string] {
  if (!testedOn) return ['Not tested yet', 'No full scan with Sortie'];
  return isCurrent
    ? ['Security tested', `${testedOn}, with Sortie`]
    : ['Not tested recently', `Last tested ${testedOn}, with Sortie`];
}

/** The end is kept, since that says whose domain it is. */
const fitted = (domain: string): string =>
  domain.length > MAX_DOMAIN_LENGTH ? `…${domain.slice(1 - MAX_DOMAIN_LENGTH)}` : domain;
