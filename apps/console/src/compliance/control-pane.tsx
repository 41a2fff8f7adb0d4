import {
  consolePaths,
  type ControlDetail,
  type ControlFinding,
  decisionOn,
  type MappingSource,
  type RequiredTest,
} from '@sortie/contracts';
import { numeral, toPlainLine } from '@sortie/domain';
import { Link } from 'react-router';
import { findingColumns } from '../findings/finding-columns';
import { useTarget } from '../targets/use-targets';
import type { Closable } from '../ui/dialog';
import { dateTimeOf } from '../ui/format';
import { OutsideLink } from '../ui/scanned-text';
import { Pane, PaneSection } from '../ui/split';
import { Table } from '../ui/table';
import { Tag } from '../ui/tag';
import { ControlStatus } from './control-status';

export const ControlPane = ({
  control,
  sources,
  onClose,
}: Closable & { control: ControlDetail; sources: MappingSource[] }) => (
  <Pane label="Control" actions={<ControlStatus control={control} />} onClose={onClose}>
    <div className="stack">
      <h2>
        {control.controlId}: {control.name}
      </h2>
      <p>{control.description}</p>
      <PaneSection title="Evidence">
        <Evidence control={control} />
      </PaneSection>
      {control.requiredTests.length > 0 && (
        <PaneSection title="Tests that passing needs">
          {control.requiredTests.map((test) => (
            <Requirement key={test.name} {...test} />
          ))}
          <p className="muted">This list is model-labelled.</p>
        </PaneSection>
      )}
      {findingListsOf(control).map(([title, findings, total]) => (
        <Linked key={title} title={title} findings={findings} total={total} />
      ))}
      <PaneSection title="Guidance">{control.guidance && <p>{control.guidance}</p>}</PaneSection>
      {control.mappings.length > 0 && (
        <PaneSection title="Which weaknesses bear on it">
          {control.mappings.map(({ sourceId, cweIds }) => (
            <Mapping key={sourceId} cweIds={cweIds} source={sources.find(({ id }) => id === sourceId)} />
          ))}
        </PaneSection>
      )}
    </div>
  </Pane>
);

const findingListsOf = (
  control: ControlDetail,
): [title: string, listed: ControlFinding[], total: number][] => [
  ['Findings that fail it', control.findings, control.findingsCount],
  ['Accepted risks', control.exceptions, control.exceptionsCount],
  ['Marked fixed, with no retest to prove it', control.unverifiedFixes, control.unverifiedFixesCount],
  ['False positives', control.falsePositives, control.setAside.falsePositives],
  ['Retested by a person', control.manualRetests, control.setAside.manualRetests],
];

function Evidence({ control: { evidence, reason } }: { control: ControlDetail }) {
  if (reason === 'not_testable')
    return <p className="muted">No scan can show this. An auditor needs other evidence.</p>;
  if (!evidence?.scanId || !evidence.testedAt)
    return <p className="muted">No scan of the last 90 days is known to have tested it.</p>;
  return (
    <p>
      <Link to={`/scans/${evidence.scanId}`}>The scan of {dateTimeOf(evidence.testedAt)}</Link> tested for{' '}
      {evidence.testedCwes.join(', ')}.
    </p>
  );
}

const Requirement = ({ name, cweIds, scanId }: RequiredTest) => (
  <p>
    {scanId ? <Link to={consolePaths.scan(scanId)}>{name}</Link> : name}{' '}
    <span className="muted">({cweIds.join(' or ')})</span>{' '}
    <Tag tone={scanId ? 'good' : 'warn'}>{scanId ? 'tested' : 'missing'}</Tag>
  </p>
);

function Linked({ title, findings, total }: { title: string; findings: ControlFinding[]; total: number }) {
  const targetId = useTarget().id;
  if (total === 0) return null;
  return (
    <PaneSection
      title={`${title} (${total > findings.length ? `the worst ${findings.length} of ` : ''}${numeral(total)})`}
    >
      <div className="card">
        <Table
          label={title}
          rows={findings}
          columns={findingColumns((finding: ControlFinding) => ({
            to: consolePaths.finding(targetId, finding.id),
            below: `${finding.cweId} · ${toPlainLine(finding.location)}`,
            note: decisionOn(finding),
          }))}
        />
      </div>
    </PaneSection>
  );
}

const Mapping = ({ cweIds, source }: { cweIds: string[]; source: MappingSource | undefined }) => (
  <>
    {source && (
      <p>
        <OutsideLink url={source.url}>{source.title}</OutsideLink>, by {source.credit}{' '}
        <Tag tone={source.kind === 'published' ? 'neutral' : 'warn'}>{source.kind}</Tag>
      </p>
    )}
    <p className="muted">{cweIds.join(', ')}</p>
  </>
);
