-- The tables that service-kit keeps in every service's database, apart from the service's own.

CREATE TABLE kit.outbox (
  position bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  subject text NOT NULL,
  envelope jsonb NOT NULL,
  relayed_at timestamptz,
  -- Where the event went, so that it can be sent again to a stream that has lost it.
  stream_name text,
  stream_epoch text,
  stream_sequence bigint
);
CREATE INDEX outbox_waiting ON kit.outbox (position) WHERE relayed_at IS NULL;

CREATE TABLE kit.parked_messages (
  consumer text NOT NULL,
  payload_hash text NOT NULL,
  payload bytea NOT NULL,
  error text NOT NULL,
  parked_at timestamptz NOT NULL,
  PRIMARY KEY (consumer, payload_hash)
);

CREATE TABLE kit.idempotency_keys (
  account_id uuid NOT NULL,
  operation text NOT NULL,
  key text NOT NULL,
  input_hash text NOT NULL,
  result json,
  expires_at timestamptz NOT NULL,
  PRIMARY KEY (account_id, operation, key)
);
