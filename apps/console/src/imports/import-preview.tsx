import type { ImportSummary, ScanDetail } from '@sortie/contracts';
import { numeral } from '@sortie/domain';
import { useNavigate } from 'react-router';
import { api } from '../api/client.js';
import { Changes } from '../scans/changes.js';
import { Warnings } from '../scans/scan-summary.js';
import { Card } from '../ui/card.js';
import { Check } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { amount } from '../ui/format.js';

interface Options {
  closeMissing: boolean;
  force: boolean;
}
export type Upload = Options & { files: File[] };

export interface Previewed {
  request: Options & { targetId: string; file: File };
  scan: ScanDetail;
  summary: ImportSummary;
}

interface Props extends Previewed {
  onChange: (upload: Upload) => void;
  onCancel: () => void;
}

const outcomeOf = (summary: ImportSummary): string =>
  `${numeral(summary.new)} new, ${numeral(summary.seenAgain)} seen again, ${numeral(summary.reopened)} reopened and ${numeral(summary.closed)} closed`;

export function ImportPreview({ request, scan, summary, onChange, onCancel }: Props) {
  const navigate = useNavigate();
  const { file, closeMissing, force } = request;

  async function confirm(): Promise<string> {
    const imported = await api.imports.create(
      // Unforced, a file that was imported before would not do what its preview showed.
      { ...request, force: true },
      // A second click after a lost reply is then harmless.
      { idempotencyKey: `console-${scan.id}` },
    );
    await navigate(`/scans/${imported.scan.id}/changes`);
    return `Imported: ${outcomeOf(imported.summary)}.`;
  }

  return (
    <>
      <Card title={`Preview of ${file.name}`}>
        <Form submitLabel="Import" needs="scan" onSubmit={confirm} onCancel={onCancel}>
          <p>
            It holds {amount(summary.parsed, 'result')}, as <code>{summary.format}</code>. Importing it would
            give {outcomeOf(summary)}. Nothing has changed yet.
          </p>
          <Warnings warnings={summary.warnings} />
          <Check
            checked={closeMissing}
            onChange={() => onChange({ files: [file], closeMissing: !closeMissing, force })}
          >
            Mark as fixed the same tool’s open findings that this file lacks
          </Check>
        </Form>
      </Card>
      <Changes scan={scan} />
    </>
  );
}
