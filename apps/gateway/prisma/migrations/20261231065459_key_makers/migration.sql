-- AlterTable
ALTER TABLE "api_keys" ADD COLUMN     "created_by_id" UUID;

-- AddForeignKey
ALTER TABLE "api_keys" ADD CONSTRAINT "api_keys_created_by_id_fkey" FOREIGN KEY ("created_by_id") REFERENCES "api_keys"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- The audit log knows who made each key so far.
UPDATE api_keys SET created_by_id = entry.actor_id
FROM audit_entries AS entry
WHERE entry.action = 'apiKeys.create' AND entry.actor_type = 'api_key' AND entry.resource_id = api_keys.id::text;

-- No key outlives any key in the line that made it. LEAST passes over a null, which stands for never.
WITH RECURSIVE limited AS (
  SELECT id, expires_at FROM api_keys WHERE created_by_id IS NULL
  UNION ALL
  SELECT made.id, least(made.expires_at, maker.expires_at)
  FROM api_keys AS made JOIN limited AS maker ON maker.id = made.created_by_id
)
UPDATE api_keys SET expires_at = limited.expires_at
FROM limited WHERE limited.id = api_keys.id AND limited.expires_at IS DISTINCT FROM api_keys.expires_at;

UPDATE sessions SET expires_at = api_keys.expires_at
FROM api_keys WHERE api_keys.id = api_key_id AND api_keys.expires_at < sessions.expires_at;

UPDATE sign_in_links SET expires_at = api_keys.expires_at
FROM api_keys WHERE api_keys.id = api_key_id AND api_keys.expires_at < sign_in_links.expires_at;
