import type { ImportSummary, ScanDetail } from '@sortie/contracts';
import { numeral } from '@sortie/domain';
import { isRefusal } from '@sortie/sdk';
import { useNavigate } from 'react-router';
import { api } from '../api/client';
import { Changes } from '../scans/changes';
import { Warnings } from '../scans/scan-summary';
import { Card } from '../ui/card';
import { Check } from '../ui/fields';
import { Form } from '../ui/form';
import { amount } from '../ui/format';

interface Options {
  closeMissing: boolean;
  force: boolean;
  category: string | undefined;
}
export interface Upload extends Options {
  files: File[];
  /** An earlier preview of it went out of date before it was confirmed. */
  isRenewed?: boolean;
}

export interface Previewed {
  request: Options & { targetId: string; file: File };
  scan: ScanDetail;
  summary: ImportSummary;
  confirmation?: string;
}

interface Props extends Previewed {
  onChange: (upload: Upload) => void;
  onCancel: () => void;
}

const outcomeOf = (summary: ImportSummary): string =>
  `${numeral(summary.new)} new, ${numeral(summary.seenAgain)} seen again, ${numeral(summary.reopened)} reopened and ${numeral(summary.closed)} closed`;

export function ImportPreview({ request, scan, summary, confirmation, onChange, onCancel }: Props) {
  const navigate = useNavigate();
  const { file, closeMissing, force, category } = request;
  const upload = { files: [file], closeMissing, force, category };
  const isRepeat = summary.warnings.some(({ code }) => code === 'imported_before');

  async function confirm(): Promise<string | undefined> {
    const imported = await api.imports
      // With the key, a second click after a lost reply is harmless.
      .create({ ...request, confirmation }, { idempotencyKey: `console-${scan.id}` })
      .catch((error: unknown) => {
        if (!isRefusal(error, 'dry_run_outdated')) throw error;
      });
    if (!imported) {
      onChange({ ...upload, isRenewed: true });
      return undefined;
    }
    await navigate(`/scans/${imported.scan.id}/changes`);
    return `Imported: ${outcomeOf(imported.summary)}.`;
  }

  return (
    <>
      <Card title={`Preview of ${file.name}`}>
        <Form submitLabel="Import" needs="scan" onSubmit={confirm} onCancel={onCancel}>
          <p>
            It holds {amount(summary.parsed, 'result')}, as <code>{summary.format}</code>
            {category && (
              <>
                , in the category <code>{category}</code>
              </>
            )}
            . Importing it would give {outcomeOf(summary)}. Nothing has changed yet.
          </p>
          <Warnings warnings={summary.warnings} />
          <Check checked={closeMissing} onChange={() => onChange({ ...upload, closeMissing: !closeMissing })}>
            Mark as fixed the open findings of the same tool and category that this file lacks
          </Check>
          {(isRepeat || force) && (
            <div className="stack tight">
              <Check checked={force} onChange={() => onChange({ ...upload, force: !force })}>
                Force this file
              </Check>
              <p className="muted">
                It then counts as the target’s latest results, even if it is old or another app’s. That can
                reopen fixed findings and lower severities.
              </p>
            </div>
          )}
        </Form>
      </Card>
      <Changes scan={scan} />
    </>
  );
}
