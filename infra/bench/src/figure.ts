type Unit = 'ms' | 'MiB' | '/s' | '% of a core';

export interface Figure {
  name: string;
  value: number;
  unit: Unit;
  /** Measured in the same run, in the same unit. */
  baseline?: { name: string; value: number };
  /** For the ratio to the baseline, or for the value where there is none. */
  target?: { atMost: number } | { atLeast: number };
}

const NAME_WIDTH = 58;

const rounded = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export function formatFigure({ name, value, unit, baseline, target }: Figure): string {
  const withUnit = (amount: number) => `${rounded.format(amount)}${/^\w/.test(unit) ? ' ' : ''}${unit}`;
  const score = baseline ? value / baseline.value : value;
  const asScore = baseline ? (ratio: number) => `${rounded.format(ratio)}×` : withUnit;

  const parts = [name.padEnd(NAME_WIDTH), asScore(score).padEnd(8)];
  if (target) {
    const [isMet, bound] =
      'atMost' in target
        ? [score <= target.atMost, `at most ${asScore(target.atMost)}`]
        : [score >= target.atLeast, `at least ${asScore(target.atLeast)}`];
    parts.push(`${isMet ? 'met' : 'MISSED'}: ${bound}`);
  }
  if (baseline) parts.push(`(${withUnit(value)}; ${baseline.name} ${withUnit(baseline.value)})`);
  return parts.join(' ').trimEnd();
}
