import { open } from 'node:fs/promises';
import type { KnownFinding } from '@sortie/contracts';
import { isAboutCookie, pluginOf, ZAP } from '@sortie/scan-formats';
import type { Traffic } from '../proxy/traffic.js';
import { type Claim, NoCoverage, type Run } from './run.js';

const PASSED = /^PASS: .* \[(\d+)\]\s*$/;

/**
 * ZAP's passive rules read every reply. It stops a rule after a few alerts and lists only some of those,
 * so a rule covers the pages only if it raised no alert anywhere.
 */
export async function zapClaims({ files, traffic, hasUsedOwnLimit, reported }: Run): Promise<Claim[]> {
  if (hasUsedOwnLimit) {
    throw new NoCoverage("ZAP's spider may have been stopped before its last replies were read");
  }

  const passed = await passedRulesIn(files.stdout);
  if (passed.size === 0) throw new NoCoverage('ZAP printed no list of the rules that passed');
  // Some releases list a rule as passed when its alerts are only informational.
  for (const ruleId of reported.get(ZAP) ?? []) passed.delete(pluginOf(ruleId));

  const pages = traffic.urls.filter((url) => traffic.isSettled(url));
  return [
    { tool: ZAP, ruleIds: [...passed].filter((id) => !isAboutCookie(id)), urls: pages },
    ...traffic.kept.findings.flatMap((finding) => claimFor(finding, passed, traffic)),
  ];
}

async function passedRulesIn(file: string): Promise<Set<string>> {
  const passed = new Set<string>();
  for await (const line of (await open(file)).readLines()) {
    const id = PASSED.exec(line)?.[1];
    if (id) passed.add(id);
  }
  return passed;
}

/** The list names a rule, while a finding names one of its alerts, with a method and a parameter. */
function claimFor(finding: KnownFinding, passed: Set<string>, traffic: Traffic): Claim[] {
  const { tool, ruleId, method, parameter, locations } = finding;
  if (tool !== ZAP || ruleId === null || !passed.has(pluginOf(ruleId))) return [];

  // A cookie that was not set this time has not been seen to be any better.
  const showsCookie = (url: string) =>
    traffic
      .visitsOf(url)
      .some(({ cookies }) => (parameter === null ? cookies.size > 0 : cookies.has(parameter)));
  const isTested = (url: string) =>
    traffic.isSettled(url, method ?? 'GET') && (!isAboutCookie(ruleId) || showsCookie(url));

  if (!locations.every(isTested)) return [];
  return [{ tool, ruleIds: [ruleId], method, parameters: parameter ? [parameter] : null, urls: locations }];
}
