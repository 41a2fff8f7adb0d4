import { type SetAside, setAsideInWords } from '@sortie/contracts';
import { asDay, chunksOf } from '@sortie/domain';
import type { Badge } from '../generated/client.js';
import { coverageOf, type FrameworkResult, meanScoreOf, type Summary } from '../scoring/assess.js';
import { evidenceExpiry } from '../scoring/coverage.js';
import { MIN_COVERAGE } from '../scoring/status.js';

export interface Figure {
  name: string;
  /** A score with its coverage, or else whether anything was tested. */
  value: string;
  /** What was set aside from a score, in lines that fit. */
  notes: string[];
}

/** What a badge says, in any style. */
export interface Claim {
  domain: string;
  /** Whether a runner has scanned the whole target lately. Otherwise it is grey, and has no figures. */
  isCurrent: boolean;
  testedOn: string | null;
  figures: Figure[];
}

export function claimOf(
  { showScore, showFrameworks }: Pick<Badge, 'showScore' | 'showFrameworks'>,
  domain: string,
  summary: Summary | undefined,
  now: Date,
): Claim {
  if (!summary?.lastFullScanAt) return { domain, isCurrent: false, testedOn: null, figures: [] };
  const testedOn = asDay(summary.lastFullScanAt);
  if (now >= evidenceExpiry(new Date(summary.lastFullScanAt)))
    return { domain, isCurrent: false, testedOn, figures: [] };

  const figureOf = (name: string, results: FrameworkResult[], setAside: SetAside) => ({
    name,
    ...valueOf(results, setAside, showScore),
  });
  const shown = showFrameworks.flatMap((id) =>
    summary.frameworks.filter(({ frameworkId }) => frameworkId === id),
  );
  const figures = [
    ...(showScore ? [figureOf('Score', summary.frameworks, summary.setAside)] : []),
    ...shown.map((result) => figureOf(result.name, [result], result.setAside)),
  ];
  return { domain, isCurrent: true, testedOn, figures };
}

const KINDS_PER_LINE = 2;

/** Rounded down, so that 100 means all. */
function valueOf(results: FrameworkResult[], setAside: SetAside, showScore: boolean): Omit<Figure, 'name'> {
  const coverage = coverageOf(results);
  if (coverage === 0) return { value: 'Not tested', notes: [] };
  if (coverage < MIN_COVERAGE)
    return { value: showScore ? `no score · ${Math.floor(coverage)}% coverage` : 'partly tested', notes: [] };
  if (!showScore) return { value: 'tested', notes: [] };
  return {
    value: `${Math.floor(meanScoreOf(results))}/100 · ${Math.floor(coverage)}% coverage`,
    notes: [...chunksOf(setAsideInWords(setAside), KINDS_PER_LINE)].map((kinds) => kinds.join(', ')),
  };
}

/** A row for each figure, and one without a name for each of its notes. */
export const rowsOf = (figures: Figure[]): Omit<Figure, 'notes'>[] =>
  figures.flatMap(({ name, value, notes }) => [
    { name, value },
    ...notes.map((note) => ({ name: '', value: note })),
  ]);
