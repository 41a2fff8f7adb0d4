import { useState } from 'react';

const NONE: ReadonlySet<string> = new Set();

export type Selection = ReturnType<typeof useSelection>;

/** It lasts across pages, and ends when `scope` changes, so that nothing the filters hide is changed unseen. */
export function useSelection(scope: string) {
  const [state, setState] = useState({ scope, ids: NONE });
  if (state.scope !== scope) setState({ scope, ids: NONE });
  const ids = state.scope === scope ? state.ids : NONE;
  const replace = (chosen: Iterable<string>) => setState({ scope, ids: new Set(chosen) });

  return {
    ids,
    replace,
    clear: () => replace([]),
    set: (some: string[], isSelected: boolean) =>
      replace(isSelected ? [...ids, ...some] : [...ids].filter((id) => !some.includes(id))),
  };
}
