import type { Scope } from '@sortie/contracts';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Empty } from '../ui/states';
import { useCan } from './session';

/** For a whole page that a key may not use. */
export const Needs = ({ scope, children }: { scope: Scope; children: ReactNode }) =>
  useCan(scope) ? (
    children
  ) : (
    <Empty icon={Lock} title={`This needs a key with the ${scope} scope`}>
      Sign out, and sign in with one that has it.
    </Empty>
  );
