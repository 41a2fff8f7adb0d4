import './badge.css';
import { type Badge, badgeStyle, type FrameworkId, type Posture } from '@sortie/contracts';
import { isRefusal } from '@sortie/sdk';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useAction } from '../api/use-action';
import { api, useApi } from '../api/client';
import { useCan } from '../session/session';
import { useTarget } from '../targets/use-targets';
import { ActionButton } from '../ui/button';
import { Card } from '../ui/card';
import { Copyable } from '../ui/copyable';
import { ConfirmButton } from '../ui/dialog';
import { Check, FieldGroup, optionsOf, SelectField } from '../ui/fields';
import { Empty, Loaded } from '../ui/states';
import { useOverview } from './use-overview';

export function BadgeCard({ posture }: { posture: Posture }) {
  const { id: targetId, archived } = useTarget();
  const overview = useOverview();
  const [wasDeleted, setWasDeleted] = useState(false);
  // The overview spares a request that would fail, but it leaves out archived targets.
  const mayHaveBadge =
    !wasDeleted &&
    (archived || overview.data?.targets.some((row) => row.targetId === targetId && row.hasBadge) === true);
  const query = useApi(api.badges.get, { targetId }, { enabled: mayHaveBadge });

  async function create(): Promise<void> {
    await api.badges.save({ targetId });
    setWasDeleted(false);
  }
  async function remove(): Promise<void> {
    await api.badges.delete({ targetId });
    setWasDeleted(true);
  }

  if (!mayHaveBadge || isRefusal(query.error, 'not_found')) {
    return (
      <Card title="Trust badge">
        <Loaded query={overview}>
          {() => (
            <Empty
              title="No badge"
              action={
                <ActionButton needs="manage" act={create}>
                  Create a badge
                </ActionButton>
              }
            >
              An image of this score, for a README or a status page. Anyone who has its secret URL can see it.
              It gives no score under 50% coverage.
            </Empty>
          )}
        </Loaded>
      </Card>
    );
  }
  return (
    <Card
      title="Trust badge"
      actions={
        <ConfirmButton
          look="quiet"
          icon={Trash2}
          needs="manage"
          text="Delete"
          question="Delete the badge?"
          act={remove}
        >
          It vanishes at once from every page that embeds it. A new one gets a new URL.
        </ConfirmButton>
      }
    >
      <Loaded query={query}>
        {(badge) => <BadgeEditor key={badge.badgeUrl} badge={badge} posture={posture} />}
      </Loaded>
    </Card>
  );
}

type Look = Pick<Badge, 'style' | 'showScore' | 'showFrameworks'>;

/** Each change is saved at once, so the preview is the very image that others see. */
function BadgeEditor({ badge, posture }: { badge: Badge; posture: Posture }) {
  const [chosen, setChosen] = useState<Look>();
  const { style, showScore, showFrameworks } = chosen ?? badge;
  const { mutate } = useAction((look: Look) => api.badges.save({ targetId: badge.targetId, ...look }));

  function change(changes: Partial<Look>): void {
    const look = { style, showScore, showFrameworks, ...changes };
    setChosen(look);
    mutate(look, { onError: () => setChosen(undefined) });
  }
  const toggle = (id: FrameworkId) =>
    change({
      showFrameworks: showFrameworks.includes(id)
        ? showFrameworks.filter((other) => other !== id)
        : [...showFrameworks, id],
    });

  // From this origin, whatever the public address is.
  const path = badge.badgeUrl.slice(badge.badgeUrl.lastIndexOf('/comply/'));
  return (
    <div className="columns">
      <fieldset className="stack" disabled={!useCan('manage')}>
        <SelectField
          name="style"
          label="Style"
          options={optionsOf(badgeStyle.options)}
          value={style}
          onChange={({ target }) => change({ style: badgeStyle.parse(target.value) })}
        />
        <Check checked={showScore} onChange={() => change({ showScore: !showScore })}>
          Show the score
        </Check>
        <FieldGroup name="showFrameworks" label="Frameworks to show">
          <div className="stack tight">
            {posture.frameworks.map(({ frameworkId, name }) => (
              <Check
                key={frameworkId}
                checked={showFrameworks.includes(frameworkId)}
                onChange={() => toggle(frameworkId)}
              >
                {name}
              </Check>
            ))}
          </div>
        </FieldGroup>
      </fieldset>
      <div className="stack">
        <div className="badge-preview">
          <img
            src={`/api/v1${path}?at=${Date.parse(badge.updatedAt)}-${Date.parse(posture.computedAt)}`}
            alt="The badge, as others see it"
          />
        </div>
        <Copyable text={badge.embedCode} label="the HTML" />
      </div>
    </div>
  );
}
