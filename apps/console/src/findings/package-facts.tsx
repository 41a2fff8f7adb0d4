import './findings.css';
import type { ScanFinding } from '@sortie/contracts';
import { describeFix, describePackage, numeral, toPlainLine } from '@sortie/domain';
import { Link } from 'react-router';
import { pathOfVulnerability } from './filters';

const IDS_AT_FIRST = 8;

type Finding = Pick<ScanFinding, 'tool' | 'vulnerabilityIds' | 'component' | 'affectedVersions'>;

const pathOf = (filters: Record<string, string>) => `/findings?${new URLSearchParams(filters).toString()}`;

/** A finding's ids, package and tool, for `Facts`. Each leads to the other findings that have it, on any target. */
export function packageFacts(finding: Finding) {
  const { tool, vulnerabilityIds, component } = finding;
  return {
    Vulnerability: vulnerabilityIds.length > 0 && <Ids ids={vulnerabilityIds} />,
    Package: component && (
      <Link
        to={pathOf({
          component: component.name,
          ...(component.ecosystem && { ecosystem: component.ecosystem }),
        })}
      >
        {toPlainLine(describePackage(finding) ?? '')}
      </Link>
    ),
    'Fixed in': toPlainLine(describeFix(finding) ?? ''),
    Purl: component?.purl && <span className="mono muted">{toPlainLine(component.purl)}</span>,
    'Found by': <Link to={pathOf({ tool })}>{toPlainLine(tool)}</Link>,
  };
}

function Ids({ ids }: { ids: string[] }) {
  const rest = ids.slice(IDS_AT_FIRST);
  return (
    <>
      <IdLinks ids={ids.slice(0, IDS_AT_FIRST)} />
      {rest.length > 0 && (
        <details>
          <summary className="muted">{numeral(rest.length)} more</summary>
          <IdLinks ids={rest} />
        </details>
      )}
    </>
  );
}

const IdLinks = ({ ids }: { ids: string[] }) => (
  <ul className="finding-ids">
    {ids.map((id) => (
      <li key={id}>
        <Link to={pathOfVulnerability(id)} title="Show every finding with this id">
          {toPlainLine(id)}
        </Link>
      </li>
    ))}
  </ul>
);
