interface RiskFields {
  knownExploited: boolean;
  knownExploitedSince: string | null;
  kevDate: string | null;
  epss: { score: number; percentile: number; date: string | null } | null;
}

/** Cut rather than rounded, so that a likely exploit never reads as a certain one. Feeds give five decimals. */
export function asPercent(share: number): string {
  const tenths = Math.floor(Math.round(share * 100_000) / 100);
  return tenths === 0 && share > 0 ? '<0.1%' : `${tenths / 10}%`;
}

/** What follows "Known exploited". Null for a finding that KEV does not list, which does not show that it is safe. */
export function describeKev({ knownExploited, knownExploitedSince, kevDate }: RiskFields): string | null {
  if (!knownExploited) return null;
  const listing = knownExploitedSince ? `Listed on ${knownExploitedSince}` : 'Listed';
  return `${listing} (CISA's KEV${kevDate ? ` of ${kevDate}` : ''})`;
}

/** What follows "EPSS", with the credit that FIRST asks for. */
export const describeEpss = ({ epss }: RiskFields): string | null =>
  epss &&
  `${asPercent(epss.score)} chance of exploitation in 30 days, at least as high as ${asPercent(epss.percentile)} of CVEs (FIRST${epss.date ? `, ${epss.date}` : ''})`;
