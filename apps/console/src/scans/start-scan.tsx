import { type EstimatedDuration, IMPORT_ENGINE } from '@sortie/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import { Play, RotateCw } from 'lucide-react';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { api, POLL, useApi } from '../api/client';
import { RulesFirst } from '../rules/rules-first';
import type { ButtonProps } from '../ui/button';
import { Callout } from '../ui/callout';
import { Dialog, DialogButton } from '../ui/dialog';
import { Form } from '../ui/form';
import { amount } from '../ui/format';
import { Loaded } from '../ui/states';
import { BlockerNotice, canWaitOut, WaitingItsTurn } from './blocker';
import { DEFAULT_CHOICE, EngineFields } from './engine-fields';

interface Retest {
  parentScanId: string;
  /** All of that scan's by default. */
  findingIds?: string[];
}

interface Props {
  targetId: string;
  retest?: Retest;
  onCancel?: () => void;
}

export const StartScanButton = ({ targetId, retest, ...button }: Props & Pick<ButtonProps, 'look'>) => (
  <DialogButton
    {...button}
    icon={retest ? RotateCw : Play}
    needs="scan"
    dialog={(close) => (
      <Dialog title={retest ? 'Retest' : 'Start a scan'} onClose={close}>
        {retest ? (
          <RetestForm {...{ targetId, retest }} onCancel={close} />
        ) : (
          <StartScanForm targetId={targetId} onCancel={close} />
        )}
      </Dialog>
    )}
  >
    {retest ? 'Retest' : 'Scan'}
  </DialogButton>
);

function RetestForm(props: Props & { retest: Retest }) {
  const { targetId, retest } = props;
  return (
    <Loaded query={useApi(api.scans.get, { id: retest.parentScanId })}>
      {({ scan }) =>
        scan.engine === IMPORT_ENGINE ? (
          <p>
            This came from an imported file, so no runner can retest it. Run that scanner again, and{' '}
            <Link to={`/targets/${targetId}/import`}>import its new file</Link>.
          </p>
        ) : (
          <StartScanForm {...props} />
        )
      }
    </Loaded>
  );
}

export const StartScanForm = (props: Props) => (
  <RulesFirst targetId={props.targetId} onCancel={props.onCancel}>
    <ScanForm {...props} />
  </RulesFirst>
);

/** It keeps asking whether the scan could start, so it follows a runner that comes online. */
function ScanForm({ targetId, retest, onCancel }: Props) {
  const navigate = useNavigate();
  const [choice, setChoice] = useState(DEFAULT_CHOICE);
  const request = retest ? { targetId, isRetest: true, ...retest } : { targetId, ...choice };
  const estimate = useApi(api.scans.estimate, request, {
    refetchInterval: POLL.live,
    placeholderData: keepPreviousData,
  });
  const target = useApi(api.targets.get, { id: targetId }).data?.target;
  // On credits a scan always queues, so its estimate does not tell that it would have to.
  const delay = useApi(api.runners.readiness, { targetId }, { refetchInterval: POLL.live }).data?.blocker;
  const blocker = estimate.data?.blocker ?? (delay && canWaitOut(delay) ? delay : null);
  const [formId] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join(''));
  const noun = retest ? 'retest' : 'scan';

  async function start(): Promise<void> {
    // The same request with the same key each time, so that trying again after a lost reply starts no second scan.
    const idempotencyKey = `console-${formId}-${choice.modelPreset}-${choice.engine}`;
    const { scan } = await api.scans.create({ ...request, queue: true }, { idempotencyKey });
    await navigate(`/scans/${scan.id}`);
  }

  return (
    <Form
      submitLabel={`${blocker && canWaitOut(blocker) ? 'Queue' : 'Start'} the ${noun}`}
      needs="scan"
      isBlocked={!estimate.data || (!!blocker && !canWaitOut(blocker))}
      onSubmit={start}
      onCancel={onCancel}
    >
      {retest ? (
        <p>
          A runner checks {retest.findingIds ? 'this finding' : 'each finding of this scan'} again, where it
          was last seen. What is gone counts as a verified fix.
        </p>
      ) : (
        <>
          <p>
            This sends requests to <strong>{target?.scanUrl ?? 'the target'}</strong>, within{' '}
            <Link to={`/targets/${targetId}/rules`}>its rules of engagement</Link>.
          </p>
          <EngineFields choice={choice} onChange={setChoice} />
        </>
      )}
      {target?.rules.activeTesting && (
        <Callout tone="warn">
          Active testing is on, which is for staging data: the {noun} submits forms, and leaves test values
          behind.
        </Callout>
      )}
      <Loaded query={estimate}>
        {({ estimatedDuration, finalCredits, waitingFor }) => (
          <>
            {blocker ? (
              <BlockerNotice blocker={blocker} targetId={targetId} />
            ) : waitingFor ? (
              <WaitingItsTurn waitingFor={waitingFor} />
            ) : (
              <Callout tone="good">It can start now. {forecast(estimatedDuration)}</Callout>
            )}
            {finalCredits > 0 && <p>It costs {amount(finalCredits, 'credit')}.</p>}
          </>
        )}
      </Loaded>
    </Form>
  );
}

function forecast({ min, max, basedOnScans }: EstimatedDuration): string {
  if (basedOnScans === 0) return `It stops after ${amount(max, 'minute')} at the latest.`;
  if (max === 1) return 'Scans like it took a minute or less.';
  return `Scans like it took ${min === max ? 'about' : `${min} to`} ${amount(max, 'minute')}.`;
}
