import { FormValues } from '../ui/form-values';

/** What a form with these fields submits. A list stands for several ticked boxes of one name. */
export function formWith(fields) {
  const data = new FormData();
  for (const [name, values] of Object.entries(fields))
    for (const value of [values].flat()) data.append(name, value);
  return new FormValues(data);
}
