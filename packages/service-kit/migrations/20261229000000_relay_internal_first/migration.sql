-- The relay takes the services' own events before the public ones.
DROP INDEX kit.outbox_waiting;
CREATE INDEX outbox_waiting ON kit.outbox ((subject LIKE 'events.%'), position) WHERE relayed_at IS NULL;
