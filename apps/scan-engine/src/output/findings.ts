import { MAX_LOCATIONS, type ReportedFinding } from '@sortie/contracts';
import type { Emit } from '@sortie/engine-kit';

export interface Found {
  identity: string;
  finding: ReportedFinding;
  /** The login's label, `''` for none, or undefined in a scan that has no credentials. */
  login: string | undefined;
}

const keyOf = ({ identity, finding }: Found): string =>
  identity + (finding.anchor ?? finding.component?.name ?? '');

/** The findings of the whole scan: one event for each location. */
export class Findings {
  readonly #reported = new Map<string, { login: Found['login']; locations: Set<string> }>();
  /** Without their anchors, which neither coverage nor a known finding has. */
  readonly #identities = new Set<string>();
  readonly #incidental = new Map<string, Found>();

  constructor(private readonly emit: Emit) {}

  /** As the server will count them, once it has merged their locations. */
  get count(): number {
    return this.#reported.size;
  }

  /** The first URL at which each finding was seen. */
  get firstLocations(): Set<string> {
    return new Set([...this.#reported.values()].flatMap(({ locations: [first] }) => first ?? []));
  }

  has(identity: string): boolean {
    return this.#identities.has(identity);
  }

  /** All of a finding's locations must be covered under one login, so only the first pass to see it reports it. */
  async report(found: Found): Promise<void> {
    const { identity, finding, login } = found;
    const reported = this.#reported.get(keyOf(found)) ?? { login, locations: new Set() };
    const { locations } = reported;
    if (reported.login !== login || locations.size === MAX_LOCATIONS || locations.has(finding.affectedUrl))
      return;
    locations.add(finding.affectedUrl);
    this.#reported.set(keyOf(found), reported);
    this.#identities.add(identity);
    await this.emit({ type: 'finding', finding, login });
  }

  /** It is reported at the end, if it has been seen nowhere else. */
  noteIncidental(found: Found): void {
    if (!this.#incidental.has(keyOf(found))) this.#incidental.set(keyOf(found), found);
  }

  async flush(): Promise<void> {
    for (const [key, found] of this.#incidental) if (!this.#reported.has(key)) await this.report(found);
  }
}
