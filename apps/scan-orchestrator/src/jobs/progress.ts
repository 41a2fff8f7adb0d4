import {
  ACTIVE_TESTING_REFUSED,
  APP_NOT_SEEN,
  type JobEvent,
  KNOWN_FINDINGS_UNAVAILABLE,
  LOGIN_LOST,
  LOGIN_UNCONFIRMED,
  OUT_OF_TIME,
} from '@sortie/contracts';
import type { Scan } from '../generated/client.js';
import { agentsOf, warningsOf } from '../scans/scan.js';

// These bound a scan's row. Findings and coverage have no such limit.
const MAX_AGENTS = 50;
const MAX_WARNINGS = 100;
/** Without one of these a scan would pass for a whole one, and close findings that it never reached. */
const ALWAYS_KEPT = [
  LOGIN_LOST,
  APP_NOT_SEEN,
  KNOWN_FINDINGS_UNAVAILABLE,
  LOGIN_UNCONFIRMED,
  ACTIVE_TESTING_REFUSED,
  ...OUT_OF_TIME,
];

/** What the scan's detail shows once a batch is taken into account. */
export function progressAfter(scan: Scan, batch: JobEvent[]) {
  let { progress, urlsTested, login } = scan;
  const agents = new Map(agentsOf(scan));
  const warnings = [...warningsOf(scan)];

  for (const event of batch) {
    if (event.type === 'progress') {
      progress = Math.max(progress, event.percent);
      urlsTested = Math.max(urlsTested, event.urlsTested ?? 0);
      noteAgentStatus(agents, event);
    } else if (event.type === 'warning') {
      const { code, message } = event;
      const alike = warnings.filter((seen) => seen.code === code);
      const hasRoom = warnings.length < MAX_WARNINGS || (ALWAYS_KEPT.includes(code) && alike.length === 0);
      if (hasRoom && !alike.some((seen) => seen.message === message)) warnings.push({ code, message });
    } else if ((event.type === 'status' || event.type === 'coverage') && event.login) {
      login ??= event.login;
    }
  }
  return { progress, urlsTested, login, warnings, agents: [...agents].slice(0, MAX_AGENTS) };
}

/** Says whether the event brings a new agent, or a new status for one. */
export function noteAgentStatus(
  agents: Map<string, string>,
  { agent, agentStatus }: Extract<JobEvent, { type: 'progress' }>,
): boolean {
  if (!agent) return false;
  const before = agents.get(agent);
  agents.set(agent, agentStatus ?? before ?? 'running');
  return agents.get(agent) !== before;
}
