import './first-run.css';
import type { Target } from '@sortie/contracts';
import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { POLL } from '../api/client';
import { EnrolRunner } from '../runners/enrol-runner';
import { useRunners } from '../runners/runner-columns';
import { StartScanForm } from '../scans/start-scan';
import { AddTargetForm } from '../targets/add-target';
import { toOptions, useTargets } from '../targets/use-targets';
import { Button } from '../ui/button';
import { Select } from '../ui/fields';
import { Body, Page } from '../ui/page';
import { Loaded } from '../ui/states';
import { useUrlState } from '../ui/use-url-state';

export const FirstRunPage = () => (
  <Page title="Get started">
    <Body look="readable">
      <Loaded query={useTargets()}>
        {(targets) => <Steps targets={targets.filter(({ kind, archived }) => kind === 'web' && !archived)} />}
      </Loaded>
    </Body>
  </Page>
);

function Steps({ targets }: { targets: Target[] }) {
  const { query, change } = useUrlState();
  const [added, setAdded] = useState<Target>();
  const choices = added && !targets.some(({ id }) => id === added.id) ? [added, ...targets] : targets;
  const target = choices.find(({ id }) => id === query.get('target'));

  function choose(chosen: Target): void {
    setAdded(chosen);
    change({ target: chosen.id });
  }

  return (
    <ol className="first-run">
      <Step title="Add a target" isDone={target !== undefined}>
        {!target && <AddTargetForm onAdded={choose} />}
        {choices.length > 0 && (
          <div className="row">
            <Select
              aria-label="Target"
              options={[
                ...(target ? [] : [{ value: '', label: 'Or choose one that you have' }]),
                ...toOptions(choices),
              ]}
              value={target?.id ?? ''}
              onChange={(event) => change({ target: event.target.value })}
            />
            {target && (
              <Button look="quiet" onClick={() => change({ target: undefined })}>
                Add another
              </Button>
            )}
          </div>
        )}
      </Step>
      <RunnerStep target={target} />
      <Step title="Scan it" isDone={false}>
        {target ? (
          <>
            <StartScanForm key={target.id} targetId={target.id} />
            <p className="muted">
              Or <Link to={`/targets/${target.id}/import`}>import another scanner’s file</Link>.
            </p>
          </>
        ) : (
          <p className="muted">By default the built-in scanner only reads.</p>
        )}
      </Step>
    </ol>
  );
}

function RunnerStep({ target }: { target: Target | undefined }) {
  const query = useRunners(POLL.live);
  const online = query.data?.runners.find(
    ({ id, status, network }) =>
      status === 'online' &&
      network === target?.network &&
      (target.runnerIds.length === 0 || target.runnerIds.includes(id)),
  );

  return (
    <Step title="Enrol a runner" isDone={online !== undefined}>
      {target ? (
        <Loaded query={query}>
          {() =>
            online ? (
              <p role="status">
                <strong>{online.name}</strong> is online in the network {online.network}.
              </p>
            ) : (
              <EnrolRunner key={target.network} network={target.network} />
            )
          }
        </Loaded>
      ) : (
        <p className="muted">One command starts it, on a machine that can reach the target.</p>
      )}
    </Step>
  );
}

const Step = ({ title, isDone, children }: { title: string; isDone: boolean; children: ReactNode }) => (
  <li className="stack" data-done={isDone}>
    <h2>
      <span className="step-mark">{isDone && <Check aria-label="Done" role="img" />}</span>
      {title}
    </h2>
    {children}
  </li>
);
