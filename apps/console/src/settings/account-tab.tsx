import { type DueDays, SEVERITY_NAMES } from '@sortie/contracts';
import { numeral, SEVERITIES } from '@sortie/domain';
import { api, useApi } from '../api/client';
import { useSession } from '../session/session';
import { Card } from '../ui/card';
import { Facts } from '../ui/facts';
import { FieldRow, TextField } from '../ui/fields';
import { Form } from '../ui/form';
import type { FormValues } from '../ui/form-values';
import { inWords } from '../ui/format';
import { Body } from '../ui/page';
import { Loaded } from '../ui/states';
import { Status } from '../ui/tag';
import { useEdit } from '../ui/use-edit';

export const AccountTab = () => (
  <Body look="readable">
    <LicenceCard />
    <DueDaysCard />
  </Body>
);

const usedOf = (used: number, limit: number): string => `${numeral(used)} of ${numeral(limit)}`;

function LicenceCard() {
  const { account } = useSession();
  return (
    <Card title="Licence">
      <Loaded query={useApi(api.account.quota, {})}>
        {({ license, usage, creditBalance }) => (
          <Facts
            facts={{
              Account: account.name,
              State: (
                <Status tone={license.licenseState === 'active' ? 'good' : 'bad'}>
                  {inWords(license.licenseState)}
                </Status>
              ),
              Plan: inWords(license.plan),
              Credits: license.plan === 'credits' && numeral(creditBalance),
              Targets: usedOf(usage.targets, license.targetLimit),
              Runners: usedOf(usage.runners, license.runnerLimit),
              'Scans at once': usedOf(usage.concurrentJobs, license.concurrentJobLimit),
              Schedules: license.scheduling ? 'Allowed' : 'Not allowed',
              Visibilities: license.allowedTargetVisibilities.map(inWords).join(', ') || 'None',
            }}
          />
        )}
      </Loaded>
      <p className="muted">The operator of this server sets these, through the admin API.</p>
    </Card>
  );
}

const DueDaysCard = () => (
  <Card title="Days allowed for a fix">
    <Loaded query={useApi(api.findings.getSettings, {})}>
      {({ dueDays }) => <DueDaysForm dueDays={dueDays} />}
    </Loaded>
  </Card>
);

function DueDaysForm({ dueDays }: { dueDays: DueDays }) {
  const edit = useEdit(dueDays);

  async function save(values: FormValues): Promise<string> {
    const entered = SEVERITIES.map(
      (severity) => [severity, values.number(`dueDays.${severity}`) ?? null] as const,
    );
    await edit.save(Object.fromEntries(entered), (changes) =>
      api.findings.updateSettings({ dueDays: changes }),
    );
    return 'Saved, for findings that open from now on.';
  }

  return (
    <Form submitLabel="Save" needs="manage" onSubmit={save}>
      <FieldRow>
        {SEVERITIES.map((severity) => (
          <TextField
            key={severity}
            name={`dueDays.${severity}`}
            label={SEVERITY_NAMES[severity]}
            type="number"
            placeholder="No limit"
            defaultValue={edit.shown[severity] ?? ''}
          />
        ))}
      </FieldRow>
    </Form>
  );
}
