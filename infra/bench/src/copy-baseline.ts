import { hash, randomUUID } from 'node:crypto';
import { pipeline } from 'node:stream/promises';
import { chunksOf } from '@sortie/domain';
import { newId } from '@sortie/service-kit';
import { from as copyFrom } from 'pg-copy-streams';
import type { Installation } from './installation.js';
import { sampleFindings } from './sample-findings.js';
import { timed } from './timing.js';

const CREATE_TABLE = `
  CREATE TABLE baseline (
    id uuid PRIMARY KEY, scan_id uuid, target_id uuid, fingerprint text, position int,
    rule_id text, title text, severity text, cwe_id text, affected_url text, description text, evidence text, remediation text
  );
  CREATE UNIQUE INDEX ON baseline (scan_id, fingerprint);
  CREATE INDEX ON baseline (target_id, fingerprint);
  CREATE INDEX ON baseline (scan_id, severity, position)`;

/** How long the platform's own PostgreSQL takes to `COPY` so many findings into a table with four indexes, and commit. */
export async function timeCopy(installation: Installation, count: number): Promise<number> {
  const [scanId, targetId] = [randomUUID(), randomUUID()];
  const lines = Array.from(sampleFindings(count), (finding, position) => {
    const texts = Object.values({ ...finding }).map((text) => text.replaceAll('\n', '\\n'));
    return `${[newId(), scanId, targetId, hash('sha256', finding.affectedUrl), position, ...texts].join('\t')}\n`;
  });
  const ready = chunksOf(lines, 100).map((chunk) => Buffer.from(chunk.join('')));

  const database = await installation.database('findings');
  await database.query(CREATE_TABLE);
  const ms = await timed(() => pipeline(ready, database.query(copyFrom('COPY baseline FROM STDIN'))));
  await database.query('DROP TABLE baseline');
  return ms;
}
