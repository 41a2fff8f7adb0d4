import { isOpen, type TargetFinding } from '@sortie/contracts';
import { toPlainLine } from '@sortie/domain';
import { useTargetNames } from '../targets/use-targets';
import { byId, Table, TwoLines } from '../ui/table';
import { Time } from '../ui/time';
import { useUrlState } from '../ui/use-url-state';
import { findingColumns, statusColumn } from './finding-columns';
import { locationOf } from './location';
import { riskColumn } from './risk';
import type { Selection } from './use-selection';

interface Props {
  findings: TargetFinding[];
  hasTargets: boolean;
  selection: Selection;
  currentId: string | undefined;
  onFocusRow: (id: string) => void;
}

export function FindingsTable({ findings, hasTargets, selection, currentId, onFocusRow }: Props) {
  const { linkTo } = useUrlState();
  const nameOf = useTargetNames();
  const hasPackages = findings.some(({ component }) => component);
  const pageIds = findings.map(byId);
  const isPageSelected = pageIds.every((id) => selection.ids.has(id));

  /** With Shift, from the last selected row above it. */
  function select(id: string, isSelected: boolean, isRange: boolean): void {
    const upToHere = pageIds.slice(0, pageIds.indexOf(id) + 1);
    const start = isRange ? upToHere.findLastIndex((other) => selection.ids.has(other)) : -1;
    selection.set(upToHere.slice(start), isSelected);
  }

  return (
    <Table
      label="Findings"
      rows={findings}
      rowProps={({ id }) => ({ id, 'aria-current': id === currentId, onFocus: () => onFocusRow(id) })}
      columns={[
        {
          title: 'Select',
          width: 16,
          header: (
            <input
              type="checkbox"
              aria-label="Select this page"
              checked={isPageSelected}
              onChange={() => selection.set(pageIds, !isPageSelected)}
            />
          ),
          cell: ({ id, title }) => (
            <label className="fills-cell">
              <input
                type="checkbox"
                aria-label={`Select ${toPlainLine(title)}`}
                checked={selection.ids.has(id)}
                onChange={({ target, nativeEvent }) =>
                  select(id, target.checked, (nativeEvent as MouseEvent).shiftKey)
                }
              />
            </label>
          ),
        },
        ...findingColumns((finding: TargetFinding) => ({
          to: linkTo({ finding: finding.id }),
          below: (
            <>
              {hasTargets && <span className="finding-target">{nameOf(finding.lifecycle.targetId)}</span>}
              {locationOf(finding.affectedEndpoint, finding)}
            </>
          ),
        })),
        riskColumn(findings),
        hasPackages && {
          title: 'Version',
          width: 150,
          from: 'roomy',
          cell: (finding) => <Versions finding={finding} />,
        },
        {
          title: 'Tool',
          width: 90,
          from: 'wide',
          isMuted: true,
          cell: ({ tool }) => toPlainLine(tool),
        },
        statusColumn('Status'),
        { title: 'Due', width: 100, from: 'wide', cell: (finding) => <Due finding={finding} /> },
        // It gives way to the versions, or the titles would lose their packages' names.
        !hasPackages && {
          title: 'Last seen',
          width: 104,
          from: 'wide',
          isMuted: true,
          cell: ({ lifecycle }) => <Time at={lifecycle.lastSeenAt} />,
        },
      ]}
    />
  );
}

function Versions({ finding: { component, affectedVersions } }: { finding: TargetFinding }) {
  if (!component) return null;
  const { version, fixedVersion } = component;
  return (
    <TwoLines below={fixedVersion ? `Fixed in ${toPlainLine(fixedVersion)}` : 'No fix reported'}>
      {toPlainLine(version ?? '')}
      {affectedVersions.length > 1 && <span className="muted"> +{affectedVersions.length - 1}</span>}
    </TwoLines>
  );
}

export const Due = ({ finding: { userStatus, lifecycle } }: { finding: TargetFinding }) => (
  <span className="toned" data-tone={lifecycle.isOverdue ? 'bad' : 'neutral'}>
    <Time at={isOpen(userStatus) ? lifecycle.dueAt : null} />
  </span>
);
