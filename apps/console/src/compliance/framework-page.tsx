import type { FrameworkDetail, FrameworkId } from '@sortie/contracts';
import { numeral } from '@sortie/domain';
import { ArrowLeft, SearchX } from 'lucide-react';
import { Link, useParams } from 'react-router';
import { api, useApi } from '../api/client';
import { useTarget } from '../targets/use-targets';
import { Select } from '../ui/fields';
import { amount, inWords, percent } from '../ui/format';
import { Body, Toolbar } from '../ui/page';
import { SeverityLabel } from '../ui/severity';
import { Split } from '../ui/split';
import { Empty, Loaded } from '../ui/states';
import { RowLink, Table, TwoLines } from '../ui/table';
import { useUrlState } from '../ui/use-url-state';
import { ControlPane } from './control-pane';
import { ControlStatus, outcomeOf, OUTCOMES } from './control-status';
import { ComplianceExportMenu } from './export-menu';
import { asSetAside, PostureLabel, SetAsideNote } from './scores';

export function FrameworkPage() {
  // The server says so if there is no such framework.
  const frameworkId = useParams().frameworkId as FrameworkId;
  return (
    <Loaded query={useApi(api.compliance.listControls, { targetId: useTarget().id, frameworkId })}>
      {(framework) => <Controls framework={framework} />}
    </Loaded>
  );
}

function Controls({ framework }: { framework: FrameworkDetail }) {
  const targetId = useTarget().id;
  const { query, change, linkTo } = useUrlState();
  const outcome = OUTCOMES.find((name) => name === query.get('outcome'));
  const having = (wanted: typeof outcome) =>
    framework.controls.filter((control) => !wanted || outcomeOf(control) === wanted);
  const opened = framework.controls.find(({ controlId }) => controlId === query.get('control'));

  return (
    <Split
      pane={
        opened && (
          <ControlPane
            key={opened.controlId}
            control={opened}
            sources={framework.sources}
            onClose={() => change({ control: undefined })}
          />
        )
      }
    >
      <div className="toolbar">
        <Link
          className="button"
          data-look="quiet"
          to={`/targets/${targetId}/compliance`}
          aria-label="All frameworks"
        >
          <ArrowLeft />
        </Link>
        <h2>{framework.frameworkName}</h2>
        <div className="row push">
          <Select
            aria-label="Outcome"
            options={[
              { value: '', label: 'All controls' },
              ...OUTCOMES.map((value) => ({ value, label: `${inWords(value)} (${having(value).length})` })),
            ]}
            value={outcome ?? ''}
            onChange={({ target }) => change({ outcome: target.value }, { replace: true })}
          />
          <ComplianceExportMenu frameworkId={framework.frameworkId} />
        </div>
      </div>
      <Toolbar note={<Verdict {...framework} />} />
      <Body look="flush">
        <Table
          label="Controls"
          empty={<Empty icon={SearchX} title="No control has that outcome" />}
          rows={having(outcome)}
          keyOf={({ controlId }) => controlId}
          rowProps={(control) => ({ 'aria-current': control === opened })}
          columns={[
            {
              title: 'Control',
              cell: ({ controlId, name, setAside }) => (
                <>
                  <TwoLines below={controlId}>
                    <RowLink to={linkTo({ control: controlId })} title={name}>
                      {name}
                    </RowLink>
                  </TwoLines>
                  <SetAsideNote setAside={setAside} />
                </>
              ),
            },
            { title: 'Outcome', width: 120, cell: (control) => <ControlStatus control={control} /> },
            {
              title: 'Worst',
              width: 72,
              from: 'medium',
              cell: ({ highestSeverity }) => highestSeverity && <SeverityLabel severity={highestSeverity} />,
            },
            {
              title: 'Findings',
              width: 56,
              from: 'medium',
              isNumeric: true,
              cell: ({ findingsCount }) => findingsCount > 0 && numeral(findingsCount),
            },
          ]}
        />
      </Body>
    </Split>
  );
}

function Verdict({ frameworkId, status, isTested, score, coverage, ...counts }: FrameworkDetail) {
  const { setAside, unmappedFindings, unmappedSetAside } = counts;
  const posture = useApi(api.compliance.getPosture, { targetId: useTarget().id }).data;
  const reasons = posture?.frameworks.find((each) => each.frameworkId === frameworkId)?.heldBackBy ?? [];
  return (
    <>
      <PostureLabel status={status} isTested={isTested} /> ·{' '}
      {isTested
        ? `Score ${percent(score)} at ${percent(coverage)} coverage.`
        : 'No control had all the tests that it needs.'}{' '}
      {asSetAside(setAside) && `Set aside: ${asSetAside(setAside)}. `}
      {reasons.map(({ message }) => message).join(' ')}
      {unmappedFindings > 0 && ` It has no control for ${amount(unmappedFindings, 'open finding')}.`}
      {asSetAside(unmappedSetAside) &&
        ` Critical or high, and set aside under no control: ${asSetAside(unmappedSetAside)}.`}
    </>
  );
}
