import { type ComponentProps, type ReactNode, useId } from 'react';
import { useProblem } from './form';
import { inWords } from './format';

interface Labelled {
  name: string;
  label: string;
  hint?: ReactNode;
}

export interface Option<Value extends string = string> {
  value: Value;
  label: ReactNode;
}

export const optionsOf = <Value extends string>(values: readonly Value[]): Option<Value>[] =>
  values.map((value) => ({ value, label: inWords(value) }));

interface ControlProps {
  id: string;
  name: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

function Field({ name, label, hint, control }: Labelled & { control: (props: ControlProps) => ReactNode }) {
  const id = useId();
  const problem = useProblem(name);
  return (
    <div className="field" data-field={name}>
      <label htmlFor={id}>{label}</label>
      {control({ id, name, 'aria-invalid': problem !== undefined, 'aria-describedby': `${id}-note` })}
      <Note id={`${id}-note`} problem={problem} hint={hint} />
    </div>
  );
}

const Note = ({ id, problem, hint }: { id?: string; problem?: string; hint?: ReactNode }) => (
  <p id={id} className="toned note" data-tone={problem ? 'bad' : 'neutral'} role={problem && 'alert'}>
    {problem ?? hint}
  </p>
);

export const TextField = ({ name, label, hint, ...input }: Labelled & ComponentProps<'input'>) => (
  <Field
    {...{ name, label, hint }}
    control={(props) => <input autoComplete="off" spellCheck={false} {...props} {...input} />}
  />
);

export const DateField = (field: ComponentProps<typeof TextField>) => (
  <TextField type="date" max="9999-01-01" {...field} />
);

export const TextAreaField = ({ name, label, hint, ...area }: Labelled & ComponentProps<'textarea'>) => (
  <Field {...{ name, label, hint }} control={(props) => <textarea rows={3} {...props} {...area} />} />
);

type SelectProps = ComponentProps<'select'> & { options: readonly Option[] };

export const Select = ({ options, ...select }: SelectProps) => (
  <select {...select}>
    {options.map(({ value, label }) => (
      <option key={value} value={value}>
        {label}
      </option>
    ))}
  </select>
);

export const SelectField = ({ name, label, hint, ...select }: Labelled & SelectProps) => (
  <Field {...{ name, label, hint }} control={(props) => <Select {...props} {...select} />} />
);

export const Check = ({ children, ...input }: ComponentProps<'input'>) => (
  <label className="check">
    <input type="checkbox" {...input} />
    <span>{children}</span>
  </label>
);

/** Several controls that make one field of the request. */
export function FieldGroup({ name, label, hint, children }: Labelled & { children: ReactNode }) {
  return (
    <fieldset className="field" data-field={name}>
      <legend>{label}</legend>
      {children}
      <Note problem={useProblem(name)} hint={hint} />
    </fieldset>
  );
}

interface ChecksProps extends Labelled {
  options: readonly Option[];
  chosen: readonly string[];
  isList?: boolean;
}

export const ChecksField = ({ options, chosen, isList, ...field }: ChecksProps) =>
  options.length > 0 && (
    <FieldGroup {...field}>
      <div className={isList ? 'stack tight' : 'checks'}>
        {options.map(({ value, label }) => (
          <Check key={value} name={field.name} value={value} defaultChecked={chosen.includes(value)}>
            {label}
          </Check>
        ))}
      </div>
    </FieldGroup>
  );

export const FieldRow = ({ children }: { children: ReactNode }) => (
  <div className="field-row">{children}</div>
);
