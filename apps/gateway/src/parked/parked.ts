import { parkedOf, routes, SERVICE_NAMES, serviceOfParked } from '@sortie/contracts';
import { messageOf } from '@sortie/domain';
import { ask } from '@sortie/service-kit';
import { operation } from '../context.js';

/** Services in the order of their names, since that is the order of their messages' ids. */
const SERVICES = SERVICE_NAMES.toSorted();

export const listParked = operation(routes.admin.listParked, async ({ input }, { bus }) => {
  const { after, limit } = input;
  const pages = await Promise.all(
    (input.service ? [input.service] : SERVICES).map((service) =>
      // The one beyond the limit tells whether there is a next page.
      ask(bus, parkedOf(service).list, { after, limit: limit + 1 }).then(
        (page) => ({ ...page, unavailable: [] }),
        (error: unknown) => ({ messages: [], total: 0, unavailable: [{ service, error: messageOf(error) }] }),
      ),
    ),
  );

  const messages = pages.flatMap((page) => page.messages);
  return {
    messages: messages.slice(0, limit),
    total: pages.reduce((sum, { total }) => sum + total, 0),
    next: messages.length > limit ? (messages[limit - 1]?.id ?? null) : null,
    unavailable: pages.flatMap((page) => page.unavailable),
  };
});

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
