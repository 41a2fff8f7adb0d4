import { DEFAULT_MAX_MINUTES, type RuleChanges } from '@sortie/contracts';
import { type ReactNode, useState } from 'react';
import { Card } from '../ui/card';
import { Check, FieldRow, TextAreaField, TextField } from '../ui/fields';
import { toLocalInput } from '../ui/form-values';

/** The fields are uncontrolled. The children are drawn at the end of the last card. */
export function RuleFields({ initial, children }: { initial: RuleChanges; children: ReactNode }) {
  const [rules] = useState(initial);
  return (
    <>
      <Card title="Authorization">
        <FieldRow>
          <TextField
            name="rules.authorization.by"
            label="Authorized by"
            defaultValue={rules.authorization?.by}
          />
          <TextField
            name="rules.authorization.reference"
            label="Reference"
            hint="A ticket or a contract."
            defaultValue={rules.authorization?.reference}
          />
          <TextField
            name="rules.authorization.expiresAt"
            label="Until"
            type="datetime-local"
            max="9999-01-01T00:00"
            hint="In your time zone. No scan runs after it."
            defaultValue={toLocalInput(rules.authorization?.expiresAt)}
          />
        </FieldRow>
        <Check name="rules.activeTesting" defaultChecked={rules.activeTesting ?? false}>
          Test actively, for injection and stored XSS. This is for staging data: scans submit forms, and leave
          test values behind.
        </Check>
      </Card>
      <Card title="Scope">
        <TextAreaField
          name="rules.excludePaths"
          label="Excluded paths"
          hint="One to a line, such as /admin. They get no request. * stands for any text."
          defaultValue={rules.excludePaths?.join('\n')}
        />
        <TextAreaField
          name="rules.seedUrls"
          label="More places to start from"
          hint="One URL or path to a line."
          defaultValue={rules.seedUrls?.join('\n')}
        />
        <FieldRow>
          <TextField
            name="rules.openApiUrl"
            label="OpenAPI document"
            hint="Its GET operations that read are tested."
            defaultValue={rules.openApiUrl ?? ''}
          />
          <TextField
            name="rules.previewHosts"
            label="Preview hosts"
            hint="Such as pr-*.example.com, with commas between them."
            defaultValue={rules.previewHosts?.join(', ')}
          />
        </FieldRow>
        <TextField
          name="rules.externalHosts"
          label="External hosts"
          hint="Other hosts that the app needs, such as cdn.example.com. The scanner’s browser reads from them, and never tests them."
          defaultValue={rules.externalHosts?.join(', ')}
        />
        <Check name="rules.requireLogin" defaultChecked={rules.requireLogin ?? false}>
          Fail rather than scan without a login. Logins stay on the runner.
        </Check>
      </Card>
      <Card title="Pace and time">
        <FieldRow>
          <TextField
            name="rules.maxRequestsPerSecond"
            label="Requests a second"
            type="number"
            step="any"
            hint="By default the scan’s depth sets it."
            defaultValue={rules.maxRequestsPerSecond ?? ''}
          />
          <TextField
            name="rules.maxMinutes"
            label="Time limit in minutes"
            type="number"
            hint={`${DEFAULT_MAX_MINUTES} by default.`}
            defaultValue={rules.maxMinutes ?? ''}
          />
        </FieldRow>
        {children}
      </Card>
    </>
  );
}
