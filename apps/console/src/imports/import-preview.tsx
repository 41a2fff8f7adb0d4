import type { ImportSummary, ScanDetail } from '@sortie/contracts';
import { useNavigate } from 'react-router';
import { api } from '../api/client.js';
import { Changes } from '../scans/changes.js';
import { Warnings } from '../scans/scan-summary.js';
import { Card } from '../ui/card.js';
import { Check } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { amount, numeral } from '../ui/format.js';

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
  const change = (options: Partial<Options>) => onChange({ files: [file], closeMissing, force, ...options });

  async function confirm(): Promise<string> {
    // The preview's id makes a second click after a lost reply harmless.
    const imported = await api.imports.create(request, { idempotencyKey: `console-${scan.id}` });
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
          <div className="stack tight">
            <Check checked={closeMissing} onChange={() => change({ closeMissing: !closeMissing })}>
              Mark as fixed the same tool’s open findings that this file lacks
            </Check>
            {(force || summary.warnings.length > 0) && (
              <Check checked={force} onChange={() => change({ force: !force })}>
                Let it change statuses even if it was imported before, or seems to be another application’s
              </Check>
            )}
          </div>
        </Form>
      </Card>
      <Changes scan={scan} />
    </>
  );
}
