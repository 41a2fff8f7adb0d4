// What must hold after the faults. Each check gives how many things it looked at, and what is wrong.

const idsOf = (items) => items.map(({ id }) => id);
const completed = (scans) => scans.filter(({ status }) => status === 'completed');

/** Each of `due` is in `actual` once, and nothing else is. */
function exactlyOnce(due, actual) {
  const counts = new Map(due.map((key) => [key, 0]));
  const unasked = actual.filter((key) => !counts.has(key));
  for (const key of actual) if (counts.has(key)) counts.set(key, counts.get(key) + 1);
  const problems = [
    ...[...counts].filter(([, count]) => count !== 1).map(([key, count]) => `${key}: ${count} times`),
    ...unasked.map((key) => `${key}: not due`),
  ];
  return { checked: due.length, problems };
}

const every = (items, problemWith) => ({
  checked: items.length,
  problems: items.map(problemWith).filter(Boolean),
});

function dueEvents({ scans, targetFindings }, { slots }) {
  return [
    ...scans.filter(({ executionMode }) => executionMode !== 'import').map(({ id }) => `scan.started ${id}`),
    ...completed(scans).flatMap(({ id }) => [`scan.completed ${id}`, `report.ready ${id}`]),
    ...targetFindings.flatMap(({ id, severity }) => [
      `finding.new ${id}`,
      ...(['critical', 'high'].includes(severity) ? [`finding.${severity} ${id}`] : []),
    ]),
    ...slots.map(({ scheduleId, scheduledFor }) => `schedule.triggered ${scheduleId} ${scheduledFor}`),
  ];
}

/** Delivery is at least once, so a repeat is allowed, but only under the same id. */
const distinctEvents = (events) =>
  [...new Map(events.map((event) => [event.id, event])).values()].map(({ type, data }) =>
    data.scheduleId
      ? `${type} ${data.scheduleId} ${data.scheduledFor}`
      : `${type} ${data.findingId ?? data.scanId}`,
  );

/** These come true by themselves, some time after the work has stopped. */
export const checkUnprompted = (outcome, workload) => {
  const { scans, scoredScans, webhooks } = outcome;
  return {
    'every scan has completed, and shows its report': every(
      scans,
      ({ id, status, error, reportReady }) =>
        (status !== 'completed' || !reportReady) && `${id}: ${status}, ${error ?? 'no report'}`,
    ),
    'every completed scan was scored without being asked for': exactlyOnce(
      idsOf(completed(scans)),
      idsOf(scoredScans),
    ),
    'every due webhook has arrived, under one id': exactlyOnce(
      dueEvents(outcome, workload),
      distinctEvents(webhooks),
    ),
  };
};

export function checkTheRest(outcome, workload, client) {
  const { scans, scanFindings, targetFindings, snapshots, historyPoints, events, parked, logLines } = outcome;
  const scheduled = scans.filter(({ scheduleId }) => scheduleId);
  const unscheduled = scans.filter(({ scheduleId }) => !scheduleId);
  const isImport = ({ executionMode }) => executionMode === 'import';
  const targetOf = new Map(scans.map(({ id, targetId }) => [id, targetId]));
  const statusOf = new Map(targetFindings.map(({ id, userStatus }) => [id, userStatus]));

  const acknowledged = [...workload.findings].flatMap(([scanId, rules]) =>
    rules.map((rule) => ({ scanId, rule })),
  );
  const scripted = targetFindings.filter(({ lifecycle }) => lifecycle.targetId !== workload.demo.id);
  const demoFindings = targetFindings.filter(({ lifecycle }) => lifecycle.targetId === workload.demo.id);

  return {
    'every scan that was asked for is there once': exactlyOnce(
      workload.scanIds,
      idsOf(unscheduled.filter((scan) => !isImport(scan))),
    ),
    'every import is there once': exactlyOnce(workload.importIds, idsOf(unscheduled.filter(isImport))),
    'every slot fired once': exactlyOnce(
      workload.slots.map(({ scheduleId }) => scheduleId),
      scheduled.map(({ scheduleId }) => scheduleId),
    ),
    'every acknowledged finding is in its scan once': exactlyOnce(
      acknowledged.map(({ scanId, rule }) => `${scanId} ${rule}`),
      [...workload.findings.keys()].flatMap((scanId) =>
        (scanFindings.get(scanId) ?? []).map(({ matchedOn }) => `${scanId} ${matchedOn.rule}`),
      ),
    ),
    'every acknowledged finding is on its target once': exactlyOnce(
      [...new Set(acknowledged.map(({ scanId, rule }) => `${targetOf.get(scanId)} ${rule}`))],
      scripted.map(({ lifecycle, matchedOn }) => `${lifecycle.targetId} ${matchedOn.rule}`),
    ),
    'every acknowledged finding counts as one appearance': exactlyOnce(
      acknowledged.map(({ scanId, rule }) => `${scanId} ${rule}`),
      scripted.flatMap(({ lifecycle, matchedOn }) =>
        lifecycle.appearances.map(({ scanId }) => `${scanId} ${matchedOn.rule}`),
      ),
    ),
    "every scan by the real runner has all of the demo's findings": every(workload.realScanIds, (scanId) => {
      const { length } = scanFindings.get(scanId);
      return (
        (length !== demoFindings.length || length === 0) && `${scanId}: ${length} of ${demoFindings.length}`
      );
    }),
    'every acknowledged triage stands': every(
      [...workload.triage],
      ([id, status]) => statusOf.get(id) !== status && `${id}: ${statusOf.get(id)}, not ${status}`,
    ),
    'every completed scan has one snapshot': exactlyOnce(
      idsOf(completed(scans)),
      snapshots.map(({ scanId }) => scanId),
    ),
    'every completed scan has one history point': exactlyOnce(
      idsOf(completed(scans)),
      historyPoints.map(({ scanId }) => scanId),
    ),
    'every due event is in the public stream, under one id': exactlyOnce(
      dueEvents(outcome, workload),
      distinctEvents(events.filter(({ type }) => type !== 'finding.status_changed')),
    ),
    'no event is parked': {
      checked: events.length,
      problems: parked.map(({ consumer, error }) => `${consumer}: ${error}`),
    },
    'every request got its answer in the end, and never a 500': {
      checked: client.replies.answered,
      problems: client.surprises,
    },
    // What a process prints as it crashes is not JSON.
    'no line of the log is an error or a crash': every(
      logLines,
      (line) => !/^\{"level":"(debug|info|warn)"/.test(line) && line,
    ),
  };
}
