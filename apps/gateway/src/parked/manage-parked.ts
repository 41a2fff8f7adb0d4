import { parkedOf, routes, serviceOfParked } from '@sortie/contracts';
import { ask } from '@sortie/service-kit';
import { operation } from '../context.js';

const holderOf = (id: string) => parkedOf(serviceOfParked(id));

export const getParked = operation(routes.admin.getParked, async ({ input: { parkedId: id } }, { bus }) => ({
  message: await ask(bus, holderOf(id).get, { id }),
}));

export const replayParked = operation(routes.admin.replayParked, ({ input: { parkedId: id } }, { bus }) =>
  ask(bus, holderOf(id).replay, { id }),
);

export const discardParked = operation(
  routes.admin.discardParked,
  async ({ input: { parkedId: id } }, { bus }) => {
    await ask(bus, holderOf(id).discard, { id });
    return { message: 'The message is discarded.' };
  },
);
