import { setImmediate } from 'node:timers/promises';
import {
  type CoverageEvent,
  type JobEvent,
  jobEvent,
  type ReportedFinding,
  reportedFinding,
} from '@sortie/contracts';
import {
  fingerprintOf,
  identify,
  maskFields,
  maskFinding,
  maskName,
  maskText,
  maskUrl,
  type Source,
} from '@sortie/domain';
import { sha256 } from '@sortie/service-kit';

/** How long masking keeps the thread before it lets other requests in. */
const SLICE_MS = 5;

type MaskedFinding = ReportedFinding & { fingerprint?: string };
type Yielder = () => Promise<void>;

/** A mask may be longer than its secret, and parsing cuts each text to its limit again. Checking a vector is slow. */
const findingLimits = reportedFinding.omit({ cvssVector: true });

/** Masks the secrets in whatever an engine said. `readSource` is called only if a finding holds one. */
export async function maskEvents(events: JobEvent[], readSource: () => Promise<Source>): Promise<JobEvent[]> {
  const yieldIfDue = createYielder();
  const masked: JobEvent[] = [];
  let source: Source | undefined;

  for (const event of events) {
    await yieldIfDue();
    if (event.type !== 'finding') {
      const changed =
        event.type === 'coverage' ? await maskCoverage(event, yieldIfDue) : maskOtherEvent(event);
      masked.push(changed === event ? event : jobEvent.parse(changed));
      continue;
    }
    const finding = maskFinding(event.finding);
    if (finding === event.finding) {
      masked.push(event);
      continue;
    }
    // Taken from the unmasked finding, since a secret in a path is part of its identity. A stored one may have it.
    const fingerprint =
      (event.finding as MaskedFinding).fingerprint ??
      fingerprintOf(identify(event.finding, (source ??= await readSource())), sha256);
    masked.push({ ...event, finding: Object.assign(finding, findingLimits.parse(finding), { fingerprint }) });
  }
  return masked;
}

async function maskCoverage(event: CoverageEvent, yieldIfDue: Yielder): Promise<CoverageEvent> {
  const urls: string[] = [];
  for (const url of event.urls) {
    await yieldIfDue();
    urls.push(maskUrl(url));
  }
  const masked = maskFields(event, {
    tool: maskName,
    method: maskName,
    parameters: maskName,
    rules: maskName,
  });
  return urls.every((url, index) => url === event.urls[index]) ? masked : { ...masked, urls };
}

function maskOtherEvent(event: Exclude<JobEvent, { type: 'finding' | 'coverage' }>): JobEvent {
  switch (event.type) {
    case 'message':
      return maskFields(event, { content: maskText, agent: maskName, tool: maskName });
    case 'progress':
      return maskFields(event, { agent: maskName, agentStatus: maskName });
    case 'warning':
      return maskFields(event, { message: maskText });
    case 'route':
      return maskFields(event, { url: maskUrl, detail: maskText, method: maskName, source: maskName });
    case 'inconclusive':
      return maskFields(event, { reason: maskText });
    // A profile is opaque to the server, so its engine must keep secrets out of it.
    case 'app':
    case 'status':
      return event;
  }
}

function createYielder(): Yielder {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    await setImmediate();
    since = performance.now();
  };
}
