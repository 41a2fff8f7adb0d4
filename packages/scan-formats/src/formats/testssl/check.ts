import { vulnerabilityIdsIn } from '@sortie/domain';
import { invalidAt } from '../../file-error.js';
import type { Run } from '../../results/analyses.js';
import type { Collector } from '../../results/collector.js';
import { type Endpoint, hostFinding, toHost } from '../../results/host-finding.js';
import { textOf } from '../../syntax/json-values.js';
import type { GenericParts } from '../scanner-csv.js';

const TESTSSL = 'testssl';

/** One line of testssl.sh's output, in JSON or in CSV. */
export type Check = Partial<Record<'id' | 'severity' | 'finding' | 'cve' | 'cwe' | 'hint', string>>;

export interface Server {
  /** What testssl.sh was given, and asked the server for. */
  name?: string;
  address?: string;
  port?: string;
}

/** From `name/address`. Either is missing in what comes before the first connection. */
export function serverOf(nameAndAddress = '', port?: string): Server {
  const [name, address] = nameAndAddress.split('/', 2).map(textOf);
  return { name, address, port };
}

const PASSED = /^(?:OK|INFO)$/;
/** These levels are about the scan, and not about the server. */
const UNTESTED = /^(?:WARN|DEBUG|FATAL)$/;
/** Remarks on the scanner's own OpenSSL, which most runs begin with. */
const CLIENT_PROBLEM = /^(?:engine_problem|old_fart|too_old_openssl|cmdline_)/i;
const LOST_CONNECTION =
  /socket problem|connect problem|request failed|could not retrieve|stalled|timed? ?out|appears to support/i;
/** What the scanner's own OpenSSL cannot test, it cannot in any run. Any other warning is of a check that went wrong. */
const LOCAL_LIMIT =
  /\blocal (?:support|openssl|ciphers)|(?:does ?n[o']t|do not) (?:support|have)|\blacks\b|cannot test this|on the client si[dt]e|not yet implemented/i;

/** Which of a server's certificates a check is about, where it has several. */
const CERTIFICATE = / ?<(?:host)?cert#(\d+)>/i;
/** One address may serve several names, each with its own certificate and headers. */
const DEPENDS_ON_NAME = /^(?:cert|intermediate_cert|ocsp|dns_caa|hsts|hpkp|security_headers|cookie|banner)/i;
const MAX_TITLE_DETAIL = 120;

export function addCheck(
  check: Check,
  server: Server,
  line: number,
  collector: Collector,
  generic: GenericParts = {},
): void {
  const { id, finding = '' } = check;
  if (id === undefined)
    throw invalidAt(`line ${line}`, 'a check has no id, as every check from testssl.sh does');
  const severity = check.severity?.toUpperCase();
  if (id === 'scanTime' && severity === 'WARN') markIncomplete(collector);
  if (id === 'scanTime' || CLIENT_PROBLEM.test(id)) return;

  const run = runOf(server, line);
  if (UNTESTED.test(severity ?? '')) {
    const hasFailed = severity === 'FATAL' || (severity === 'WARN' && !LOCAL_LIMIT.test(finding));
    const isPartial = hasFailed || LOST_CONNECTION.test(finding);
    addUntested({ ...run, isPartial }, line, collector);
    return;
  }
  collector.addTool(TESTSSL, { ...run, hasSucceeded: true });
  if (PASSED.test(severity ?? '')) return;

  const name = id.replace(CERTIFICATE, '');
  const certificate = CERTIFICATE.exec(id)?.[1] ?? '1';
  const detail = [
    DEPENDS_ON_NAME.test(name) && run.category,
    certificate !== '1' && `certificate ${certificate}`,
  ];
  const summary = finding.replace(/\s+/g, ' ');
  collector.add({
    ...hostFinding(endpointOf(server), collector.count(line), detail.filter(Boolean).join(' ')),
    ...run,
    ...generic,
    tool: TESTSSL,
    // Versions differ in the case of ids.
    ruleId: name.toLowerCase(),
    title: summary && summary.length <= MAX_TITLE_DETAIL ? `${id} - ${summary}` : id,
    severity,
    vulnerabilityIds: vulnerabilityIdsIn(check.cve),
    cwes: check.cwe ? [check.cwe] : [],
    description: `testssl.sh's check ${id} did not pass.`,
    evidence: finding,
    remediation: check.hint,
  });
}

const endpointOf = ({ name, address = name, port }: Server): Endpoint => ({ address, names: [name], port });

/** Each run is of one port, under one name. */
function runOf(server: Server, line: number): Pick<Run, 'host' | 'category'> {
  const { host, url } = hostFinding(endpointOf(server), `line ${line}`);
  const name = server.name && toHost(server.name);
  return { host: url, category: name === host ? undefined : name };
}

function addUntested(run: Run, line: number, collector: Collector): void {
  if (run.isPartial && run.host === undefined) {
    markIncomplete(collector);
    return;
  }
  collector.addTool(TESTSSL, run);
  collector.warnings.add(run.isPartial ? 'incomplete_host' : 'untested_check', `line ${line}`);
}

export function markIncomplete(collector: Collector): void {
  collector.addTool(TESTSSL, { isWhole: false });
  collector.warnings.add('incomplete_run');
}
