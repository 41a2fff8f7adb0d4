import { SERVICE_NAMES } from '@sortie/contracts';
import { collect, eachItem } from '@sortie/sdk';
import { readStream } from '@sortie/testing';

/**
 * What the services have done by themselves. Reading a report or a history makes its service catch up, which would hide
 * a lost event, so those are read only once this is complete.
 */
export async function readUnprompted({ installation, client, workload, receiver }) {
  const targets = [workload.demo, ...workload.targets];
  const ofTarget = ({ id: targetId }) => client.call((api) => api.findings.listForTarget({ targetId }));
  return {
    scans: await client.call((api) => collect(eachItem('scans', (page) => api.scans.list(page)))),
    targetFindings: (await Promise.all(targets.map(ofTarget))).flatMap(({ findings }) => findings),
    scoredScans: await installation.sql('compliance', 'SELECT id FROM scans'),
    webhooks: [...receiver.events],
  };
}

export async function readTheRest({ installation, client }, { scans }) {
  const rest = { scanFindings: new Map(), snapshots: [], historyPoints: [], parked: [] };
  for (const { id: scanId } of scans) {
    const list = (api) =>
      collect(eachItem('findings', (page) => api.findings.listForScan({ scanId, ...page })));
    rest.scanFindings.set(scanId, await client.call(list));
  }
  for (const targetId of new Set(
    scans.filter(({ status }) => status === 'completed').map((scan) => scan.targetId),
  )) {
    rest.snapshots.push(...(await client.call((api) => listSnapshots(api, targetId))));
    rest.historyPoints.push(
      ...(await client.call((api) => api.compliance.getHistory({ targetId }))).snapshots,
    );
  }
  for (const service of SERVICE_NAMES) {
    rest.parked.push(...(await installation.sql(service, 'SELECT consumer, error FROM kit.parked_messages')));
  }
  const stream = await readStream(installation.credentials.natsUrl, 'SORTIE_EVENTS');
  return { ...rest, events: stream.map(({ event }) => event), logLines: await installation.logLines() };
}

async function listSnapshots(api, targetId) {
  const { reports } = await api.reports.list({ targetId });
  const reportId = reports.find(({ nodeKey }) => nodeKey === null).id;
  return collect(eachItem('snapshots', (page) => api.reports.listSnapshots({ targetId, reportId, ...page })));
}
