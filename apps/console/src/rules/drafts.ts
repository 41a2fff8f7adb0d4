import type { RuleChanges, TargetRules } from '@sortie/contracts';
import { isRefusal } from '@sortie/sdk';
import { useSyncExternalStore } from 'react';
import { queryClient } from '../api/query-client';
import { api } from '../api/client';
import { changesOf } from '../ui/use-edit';

/** What was entered on a target's Rules tab and not saved. It outlasts the tab, so that Scan can ask about it. */
export interface Draft {
  /** The rules that the form showed. */
  read: TargetRules;
  changes: RuleChanges;
}

const RULE_NAMES = {
  seedUrls: 'the places to start from',
  openApiUrl: 'the OpenAPI document',
  excludePaths: 'the excluded paths',
  maxRequestsPerSecond: 'the rate',
  maxMinutes: 'the time limit',
  requireLogin: 'the need for a login',
  previewHosts: 'the preview hosts',
  externalHosts: 'the external hosts',
  activeTesting: 'active testing',
  testingWindows: 'the testing windows',
  authorization: 'the authorization',
} satisfies Record<keyof RuleChanges, string>;

const drafts = new Map<string, Draft>();
let resets = 0;
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useDraft = (targetId: string) => useSyncExternalStore(subscribe, () => drafts.get(targetId));

/** Changes whenever the fields should be filled anew. */
export const useResetCount = () => useSyncExternalStore(subscribe, () => resets);

export function setDraft(targetId: string, draft: Draft | undefined): void {
  if (draft && Object.keys(draft.changes).length > 0) drafts.set(targetId, draft);
  else drafts.delete(targetId);
  for (const listener of listeners) listener();
}

export function resetDraft(targetId: string, draft?: Draft): void {
  resets++;
  setDraft(targetId, draft);
}

export const namesOf = (rules: string[]): string =>
  new Intl.ListFormat('en').format(
    Object.entries(RULE_NAMES).flatMap(([rule, name]) => (rules.includes(rule) ? name : [])),
  );

/** The server keeps what others have changed since the form was opened, or refuses. */
export async function saveDraft(id: string, draft: Draft): Promise<void> {
  setDraft(id, draft);
  const sent = drafts.get(id);
  try {
    await api.targets.update({ id, rules: draft.changes, basedOn: { rules: draft.read } });
  } catch (error) {
    if (!isRefusal(error, 'target_changed')) throw error;
    const overtaken = error.details.map(({ path }) => path.replace('rules.', ''));
    await giveWay(id, draft, overtaken);
    throw new Error(
      `Nothing was saved, because somebody else has changed ${namesOf(overtaken)}. The Rules tab now shows their setting, with your other changes. Check it, and save again.`,
      { cause: error },
    );
  }
  await refreshTargets();
  const latest = drafts.get(id);
  if (latest === sent) resetDraft(id);
  else setDraft(id, enteredSince(draft, latest));
}

const refreshTargets = () => queryClient.invalidateQueries({ queryKey: ['targets.get'] });

/** What was typed while a draft was being saved. */
function enteredSince(saved: Draft, latest: Draft | undefined): Draft {
  const rules = Object.entries({ ...saved.read, ...saved.changes });
  const read = Object.fromEntries(rules.filter(([, value]) => value !== null));
  const cleared = Object.fromEntries(rules.map(([rule]) => [rule, null]));
  return { read, changes: changesOf(read, { ...cleared, ...saved.read, ...latest?.changes }) };
}

/** Only the rules that the draft still changes keep the values that were read, which the server needs to merge them. */
async function giveWay(id: string, { read, changes }: Draft, overtaken: string[]): Promise<void> {
  const [{ target }] = await Promise.all([api.targets.get({ id }), refreshTargets()]);
  const kept = Object.entries(changes).filter(([rule]) => !overtaken.includes(rule));
  const asRead = kept.map(([rule]) => [rule, read[rule as keyof TargetRules]] as const);
  resetDraft(id, {
    read: { ...target.rules, ...Object.fromEntries(asRead) },
    changes: Object.fromEntries(kept),
  });
}
