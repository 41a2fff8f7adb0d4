-- The first release stored a note on a dismissed finding as it did a person's decision, with the severity at the time,
-- so a file's dismissal could no longer end. A note that changed no status, expiry or severity is now only a note.
UPDATE "status_changes" SET "triaged_severity" = NULL
WHERE "id" IN (
  SELECT "id"
  FROM (
    SELECT *, lag("accepted_until") OVER "earlier" AS "former_expiry", lag("triaged_severity") OVER "earlier" AS "former_severity"
    FROM "status_changes" WINDOW "earlier" AS (PARTITION BY "finding_id" ORDER BY "id")
  ) AS "changes"
  WHERE "actor_type" = 'api_key' AND "note" IS NOT NULL
    AND "from_status" = "to_status" AND "to_status" IN ('accepted_risk', 'false_positive')
    AND "accepted_until" IS NOT DISTINCT FROM "former_expiry" AND "triaged_severity" = "former_severity"
);
