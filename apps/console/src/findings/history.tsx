import type { TargetFindingDetail } from '@sortie/contracts';
import { Link } from 'react-router';
import { api } from '../api/client.js';
import { useCan } from '../session/session.js';
import { TextAreaField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { inWords, momentOf } from '../ui/format.js';
import { Prose } from '../ui/scanned-text.js';
import { PaneSection } from '../ui/split.js';
import { Time } from '../ui/time.js';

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
              <Actor actor={entry.actor} /> {deedOf(entry)} <When at={entry.createdAt} />
            </p>
            {entry.note && (
              <blockquote>
                <Prose text={entry.note} />
              </blockquote>
            )}
          </li>
        ))}
      </ol>
      {canTriage && (
        <Form
          submitLabel="Add the note"
          clearsWhenDone
          onSubmit={(values) =>
            api.findings.update({ targetId: lifecycle.targetId, id, note: values.text('note') })
          }
        >
          <TextAreaField name="note" label="Note" rows={2} maxLength={2000} required />
        </Form>
      )}
    </PaneSection>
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

function deedOf({ from, to, note, acceptedUntil }: Entry): string {
  if (from === to && note) return 'added a note';
  return `set it to ${inWords(to).toLowerCase()}${acceptedUntil ? ` until ${momentOf(acceptedUntil)}` : ''}`;
}
