import type { FileAcceptance, FileHistory, FileNote, ImportedResult } from '@sortie/scan-formats';

export const hasExpired = (acceptance: FileAcceptance | undefined, now: string): boolean =>
  acceptance?.acceptedUntil !== undefined && new Date(acceptance.acceptedUntil) <= new Date(now);

/** An acceptance that has expired leaves its finding open. Any that is no longer in force leaves a note in its place. */
export function historyOf(
  { history, triage }: Pick<ImportedResult, 'history' | 'triage'>,
  now: string,
): FileHistory[] | undefined {
  if (!history) return undefined;
  const { otherAcceptances = [], notes = [], ...rest } = history;
  const isAccepted = triage?.status === 'accepted_risk' && !hasExpired(triage, now);
  const endings = [...otherAcceptances, ...(triage?.status === 'accepted_risk' ? [triage] : [])].flatMap(
    (acceptance): FileNote[] => {
      const { note = '', acceptedUntil } = acceptance;
      if (hasExpired(acceptance, now))
        return [{ text: `The risk acceptance expired. ${note}`.trim(), at: acceptedUntil }];
      return isAccepted ? [] : [{ text: `The risk acceptance is no longer in force. ${note}`.trim() }];
    },
  );
  return [{ ...rest, notes: notes.length + endings.length > 0 ? [...notes, ...endings] : undefined }];
}
