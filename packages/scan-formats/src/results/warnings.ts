import { MAX_LOCATIONS, MAX_VULNERABILITY_IDS, type ScanWarning } from '@sortie/contracts';
import { numeral } from '@sortie/domain';
import { MAX_NOTES } from '../limits.js';

const MESSAGES = {
  not_utf8: 'The file is not UTF-8, so it was read as Windows-1252. If letters look wrong, save it as UTF-8',
  severity_from_cvss: 'A missing or unknown severity was taken from the CVSS score',
  unknown_severity: 'A missing or unknown severity, with no CVSS score to go by, was set to info',
  invalid_cwe: 'A value that is not a CWE id was left out',
  invalid_cvss_vector: 'A CVSS vector that is not a whole one was left out',
  invalid_cvss_score: 'A CVSS score that is not a number from 0 to 10 was left out',
  too_many_locations: `A result has more than ${MAX_LOCATIONS} locations, and the rest were left out`,
  too_many_ids: `A result has more than ${numeral(MAX_VULNERABILITY_IDS)} vulnerability ids, and the rest were left out`,
  invalid_line: 'A line number that is not a whole number was left out',
  invalid_field: 'A value of the wrong kind for its field was left out',
  unknown_scope: 'A scope other than page, site or code was left out',
  unknown_status: 'A status that is not known was left out',
  invalid_expiry: 'A risk was left open, because its expiry is not a clear date, such as 2030-01-31',
  invalid_date: 'A date that is not a clear one, such as 2030-01-31, was left out',
  too_many_notes: `A result has more than ${MAX_NOTES} notes, and the rest were left out`,
  cut_list: 'DefectDojo cut a list of ids, endpoints or notes short in its export. Its API gives them whole',
  joined_result:
    "A duplicate, or a package's version that has been fixed, was joined with the result that stands for it",
  merged_payloads:
    "A Nuclei result that differs from another only in its payload, or in what it extracted, is one finding with it, which shows one's evidence",
  missing_location: "A result that names no place was put at the target's URL",
  skipped_row: 'A row that looks like a heading, a total or a remark was skipped',
  skipped_non_match: 'A Nuclei result whose matcher did not match was skipped',
  skipped_ignored: 'A result that the tool was set to ignore was skipped',
  skipped_experimental: 'An experimental kind of result, which is about no package, was skipped',
  skipped_without_cve: 'An entry that an Nmap script matched to a version names no CVE, and was skipped',
  needs_category:
    'The report has no results and names no image, so it can close nothing. Give each import of that image the same category',
  maybe_not_scanned:
    'The bill of materials lists no vulnerabilities, and does not show that any were looked for. Trivy needs --scanners vuln',
  untested_check: 'A check that the scanner could not run was skipped',
  incomplete_host:
    "A host's scan broke off, could not log in or had a check that failed to run, so none of that host's findings can be closed",
  incomplete_run:
    "A run failed or does not list all its results, so none of its tool's findings can be closed",
};

export type WarningCode = keyof typeof MESSAGES;
export type Warn = (code: WarningCode) => void;

/** One warning for each kind of fault, however many results have it. */
export class Warnings {
  readonly #seen = new Map<WarningCode, { count: number; firstPosition: string | undefined }>();

  add(code: WarningCode, position?: string): void {
    const seen = this.#seen.get(code) ?? { count: 0, firstPosition: position };
    seen.count++;
    this.#seen.set(code, seen);
  }

  at(position: string): Warn {
    return (code) => this.add(code, position);
  }

  list(): ScanWarning[] {
    return [...this.#seen].map(([code, { count, firstPosition }]) => {
      const times = count === 1 ? 'once, at' : `${numeral(count)} times, first at`;
      return { code, message: `${MESSAGES[code]}${firstPosition ? `: ${times} ${firstPosition}` : ''}.` };
    });
  }
}
