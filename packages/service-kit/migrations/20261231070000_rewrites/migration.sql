-- How far each rewrite of stored rows has come. It is in every backup, so restored rows get those that they lack.
CREATE TABLE kit.rewrites (
  name text PRIMARY KEY,
  last_key jsonb,
  finished_at timestamptz
);
