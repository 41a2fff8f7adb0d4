import type { TargetFindingDetail } from '@sortie/contracts';
import { useState } from 'react';
import { Link } from 'react-router';
import { api } from '../api/client';
import { useCan } from '../session/session';
import { TextAreaField } from '../ui/fields';
import { Form } from '../ui/form';
import { dateTimeOf, inWords } from '../ui/format';
import { Prose } from '../ui/scanned-text';
import { PaneSection } from '../ui/split';
import { Time } from '../ui/time';

type Entry = TargetFindingDetail['history'][number];

export function History({ finding: { id, lifecycle, history } }: { finding: TargetFindingDetail }) {
  const canTriage = useCan('triage');
  return (
    <PaneSection title="History">
      <ol className="history">
        <li>
          <p>
            <Link to={`/scans/${lifecycle.firstSeenScanId}`}>A scan</Link> first found it{' '}
            <When at={lifecycle.firstSeenAt} />
          </p>
        </li>
        {history.map((entry, index) => (
          <li key={index}>
            <p>
              <Actor actor={entry.actor} /> {deedOf(entry, history[index - 1])} <When at={entry.createdAt} />
            </p>
            {entry.note && (
              <blockquote>
                <Prose text={entry.note} />
              </blockquote>
            )}
          </li>
        ))}
      </ol>
      {canTriage && <NoteForm targetId={lifecycle.targetId} id={id} />}
    </PaneSection>
  );
}

/** By finding, so that a look at another one loses nothing. */
const drafts = new Map<string, string>();

function NoteForm({ targetId, id }: { targetId: string; id: string }) {
  const [note, setNote] = useState(drafts.get(id) ?? '');
  function type(text: string): void {
    drafts.set(id, text);
    setNote(text);
  }
  async function add(): Promise<void> {
    await api.findings.update({ targetId, id, note });
    type('');
  }

  return (
    <Form submitLabel="Add the note" onSubmit={add}>
      <TextAreaField
        name="note"
        label="Note"
        rows={2}
        maxLength={2000}
        value={note}
        onChange={({ target }) => type(target.value)}
        required
      />
    </Form>
  );
}

const When = ({ at }: { at: string }) => (
  <span className="muted">
    · <Time at={at} />
  </span>
);

function Actor({ actor: { type, id, name } }: Pick<Entry, 'actor'>) {
  if (type === 'scan' && id) return <Link to={`/scans/${id}`}>A scan</Link>;
  return <strong>{name ?? 'Sortie'}</strong>;
}

function deedOf({ from, to, retest, note, acceptedUntil }: Entry, previous: Entry | undefined): string {
  if (retest === 'fixed') return 'retested it by hand, and found it fixed';
  if (retest)
    return `retested it by hand, and ${from === to ? 'found it still present' : 'reopened it as still present'}`;
  if (from === to && note && acceptedUntil === (previous?.acceptedUntil ?? null)) return 'added a note';
  if (to !== 'accepted_risk') return `set it to ${inWords(to).toLowerCase()}`;
  return `accepted the risk ${acceptedUntil ? `until ${dateTimeOf(acceptedUntil)}` : 'for good'}`;
}
