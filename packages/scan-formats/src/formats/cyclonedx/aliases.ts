import { isCve, toVulnerabilityIds } from '@sortie/domain';
import { type Fields, listOf, objectOf, textsOf } from '../../syntax/json-values.js';

/** An entry's references are the same vulnerability in other databases. */
const idsOf = ({ id, references }: Fields): string[] =>
  toVulnerabilityIds(textsOf([id, ...listOf(references).map((reference) => objectOf(reference).id)]));

/** A CVE and its GHSA may be two entries, of which only the CVE's names the other. */
export class Aliases {
  /** Null for an id that several CVEs refer to, such as a distribution's advisory. */
  readonly #cveById = new Map<string, string | null>();

  add(vulnerability: Fields): void {
    const ids = idsOf(vulnerability);
    const [cve, ...others] = ids.filter(isCve);
    if (cve === undefined) return;
    for (const id of ids.filter((each) => !isCve(each))) {
      const isItsOwn = others.length === 0 && [undefined, cve].some((each) => each === this.#cveById.get(id));
      this.#cveById.set(id, isItsOwn ? cve : null);
    }
  }

  /** Its own comes first. */
  idsOf(vulnerability: Fields): string[] {
    const ids = idsOf(vulnerability);
    return ids.some(isCve) ? ids : [...ids, ...ids.flatMap((id) => this.#cveById.get(id) ?? [])];
  }
}
