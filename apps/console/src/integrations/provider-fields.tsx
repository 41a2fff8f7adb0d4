import type { Integration, ProviderField } from '@sortie/contracts';
import { Check, TextAreaField, TextField } from '../ui/fields';
import { inWords } from '../ui/format';
import { isWriteOnly, type Part } from './provider-values';

const SECRET_NAME = /token|secret|key/i;
const FORMAT_HINTS = { 'string[]': 'One to a line.', object: 'One to a line, as Name: value.' };

interface Props {
  part: Part;
  field: ProviderField;
  integration: Integration | undefined;
}

/** The control for one field of a provider's descriptor. */
export function ProviderControl({ part, field, integration }: Props) {
  const name = `${part}.${field.name}`;
  const isKept = integration !== undefined && isWriteOnly(part, field);
  const stored = part === 'config' ? integration?.config[field.name] : undefined;

  if (field.type === 'boolean') {
    return (
      <Check name={name} defaultChecked={stored === true}>
        {inWords(field.name)} <span className="muted">{field.description}</span>
      </Check>
    );
  }

  const props = {
    name,
    label: inWords(field.name) + (field.required ? '' : ' (optional)'),
    required: field.required && !isKept,
    placeholder: isKept ? 'Leave empty to keep what is stored' : undefined,
    defaultValue: [stored].flat().join('\n'),
  };
  const isSecret = part === 'credentials' && SECRET_NAME.test(field.name);
  return (
    <div className="stack tight">
      {field.type === 'string' ? (
        <TextField
          {...props}
          hint={field.description}
          {...(isSecret && { type: 'password', autoComplete: 'new-password' })}
        />
      ) : (
        <TextAreaField
          {...props}
          hint={`${field.description} ${FORMAT_HINTS[field.type]}`}
          rows={2}
          spellCheck={false}
        />
      )}
      {isKept && !field.required && (
        <Check name={`remove.${name}`}>Remove the stored {inWords(field.name).toLowerCase()}</Check>
      )}
    </div>
  );
}
