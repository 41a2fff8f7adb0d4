import { readFile, stat } from 'node:fs/promises';
import { MEBIBYTE } from '@sortie/contracts';
import { tryJson } from '@sortie/domain';
import { z } from 'zod';
import type { Traffic } from '../proxy/traffic.js';
import { type Claim, NoCoverage, type Run } from './run.js';

const MAX_BYTES = 32 * MEBIBYTE;

const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).default([]);
const location = z.object({ uri: z.string().default(''), uriBaseId: z.string().optional() });
const notifications = listOf(z.object({ level: z.string().optional() }));

const sarifRun = z.object({
  tool: z.object({
    driver: z.object({
      name: z.string(),
      rules: listOf(
        z.object({
          id: z.string(),
          defaultConfiguration: z.object({ enabled: z.boolean().optional() }).optional(),
        }),
      ),
    }),
  }),
  invocations: listOf(
    z.object({
      executionSuccessful: z.boolean(),
      ruleConfigurationOverrides: listOf(z.unknown()),
      toolExecutionNotifications: notifications,
      toolConfigurationNotifications: notifications,
    }),
  ),
  originalUriBaseIds: z.record(z.string(), location).default({}),
  artifacts: listOf(z.object({ location: location.optional(), roles: listOf(z.string()) })),
  results: listOf(z.object({ ruleId: z.string().optional(), kind: z.string().default('fail') })),
});
type SarifRun = z.infer<typeof sarifRun>;

/** A run that succeeded has applied its enabled rules to the artifacts that it calls its analysis targets. */
export async function sarifClaims({ files, traffic }: Run): Promise<Claim[]> {
  const runs = await runsIn(files.report);
  const troubled = troubledPathsIn(traffic);
  const isAnswered = (url: URL) => traffic.isSettled(url.href) && !troubled.has(url.pathname);

  const claims = runs.filter(ranAsListed).map((run) => ({
    tool: run.tool.driver.name,
    ruleIds: decidedRulesOf(run),
    urls: targetsOf(run).flatMap((url) => (isAnswered(url) ? [url.href] : [])),
  }));
  if (claims.some(({ ruleIds, urls }) => ruleIds.length > 0 && urls.length > 0)) return claims;
  throw new NoCoverage(
    'its SARIF lists no successful run with rules, and analysis targets that were answered',
  );
}

async function runsIn(file: string): Promise<SarifRun[]> {
  if ((await stat(file)).size > MAX_BYTES)
    throw new NoCoverage(`its report is over ${MAX_BYTES / MEBIBYTE} MiB`);
  const text = new TextDecoder().decode(await readFile(file));
  const { data } = z.object({ runs: z.array(sarifRun) }).safeParse(tryJson(text));
  if (!data) throw new NoCoverage('its report is not plain, valid SARIF');
  return data.runs;
}

const ranAsListed = ({ invocations }: SarifRun): boolean =>
  invocations.length > 0 &&
  invocations.every(
    ({ executionSuccessful, ruleConfigurationOverrides, ...notes }) =>
      executionSuccessful &&
      ruleConfigurationOverrides.length === 0 &&
      !Object.values(notes).some((list) => list.some(({ level }) => level === 'error')),
  );

/** A result of another kind, such as `review` or `notApplicable`, says that its rule reached no verdict. */
function decidedRulesOf({ tool, results }: SarifRun): string[] {
  const undecided = results
    .filter(({ kind }) => kind !== 'fail' && kind !== 'pass')
    .map(({ ruleId }) => ruleId);
  if (undecided.includes(undefined)) return [];
  const unsure = new Set(undecided.map((id) => id?.replace(/\/[^/]*$/, '')).concat(undecided));
  return tool.driver.rules
    .filter(
      ({ id, defaultConfiguration }) =>
        id.trim() !== '' && defaultConfiguration?.enabled !== false && !unsure.has(id),
    )
    .map(({ id }) => id);
}

const targetsOf = ({ artifacts, originalUriBaseIds }: SarifRun): URL[] =>
  artifacts.flatMap(({ location: at, roles }) => {
    if (!at || !roles.includes('analysisTarget')) return [];
    return URL.parse(at.uri, originalUriBaseIds[at.uriBaseId ?? '']?.uri) ?? [];
  });

const TROUBLES = ['failed', 'broken', 'barred', 'refused'] as const;

/** A rule may test a page with another method or query, and that request may be the one that failed. */
function troubledPathsIn(traffic: Traffic): Set<string> {
  const isTroubled = (url: string) =>
    traffic.visitsOf(url).some(({ outcomes }) => TROUBLES.some((trouble) => outcomes.has(trouble)));
  return new Set(traffic.urls.filter(isTroubled).map((url) => URL.parse(url)?.pathname ?? ''));
}
