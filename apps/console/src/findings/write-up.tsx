import './findings.css';
import type { ScanFinding, TargetFindingDetail } from '@sortie/contracts';
import { toPlainLine } from '@sortie/domain';
import { Facts } from '../ui/facts';
import { Prose, Verbatim } from '../ui/scanned-text';
import { PaneSection } from '../ui/split';

const LOCATIONS_AT_FIRST = 5;

export const cvssOf = ({ cvssScore, cvssVector }: Pick<ScanFinding, 'cvssScore' | 'cvssVector'>) =>
  (cvssScore ?? cvssVector) !== null && (
    <>
      {cvssScore?.toFixed(1)} <span className="mono muted">{cvssVector}</span>
    </>
  );

export function WriteUp({ finding }: { finding: ScanFinding | TargetFindingDetail }) {
  const { description, evidence, reproduction, remediation, locations, matchedOn } = finding;
  const part = (text: string | null | undefined) => text && <code>{toPlainLine(text)}</code>;
  return (
    <>
      <PaneSection title="Description">{description && <Prose text={description} />}</PaneSection>
      {locations.length > 0 && (
        <PaneSection title="Where">
          <Locations locations={locations.slice(0, LOCATIONS_AT_FIRST)} />
          {locations.length > LOCATIONS_AT_FIRST && (
            <details>
              <summary className="muted">{locations.length - LOCATIONS_AT_FIRST} more</summary>
              <Locations locations={locations.slice(LOCATIONS_AT_FIRST)} />
            </details>
          )}
        </PaneSection>
      )}
      <PaneSection title="Evidence">
        {evidence ? <Verbatim text={evidence} /> : <p className="muted">The scanner gave none.</p>}
      </PaneSection>
      {reproduction.length > 0 && (
        <PaneSection title="To reproduce it">
          <ol className="finding-steps">
            {reproduction.map((step, index) => (
              <li key={index}>
                <Prose text={step} />
              </li>
            ))}
          </ol>
        </PaneSection>
      )}
      <PaneSection title="To fix it">{remediation && <Prose text={remediation} />}</PaneSection>
      <PaneSection title="Matched on">
        <p className="muted">Results that share all of these count as one finding.</p>
        <Facts
          facts={{
            Tool: part(matchedOn.tool),
            Rule: part(matchedOn.rule),
            Location: part(matchedOn.location),
            Method: part(matchedOn.method),
            Parameter: part(matchedOn.parameter),
            Anchor: part(matchedOn.anchor),
          }}
        />
      </PaneSection>
    </>
  );
}

/** Never links: such a URL may hold the very attack that it reports. */
const Locations = ({ locations }: { locations: string[] }) => (
  <ul className="finding-locations mono">
    {locations.map((location, index) => (
      <li key={index}>{toPlainLine(location)}</li>
    ))}
  </ul>
);
