-- AlterTable
ALTER TABLE "targets" ADD COLUMN     "last_scan" JSONB;

UPDATE "targets" SET "last_scan" = jsonb_build_object('id', "last"."id", 'incomplete', CASE
  WHEN "execution_mode" = 'import' THEN NULL
  WHEN "warnings" @> '[{"code": "known_findings_unavailable"}]' THEN 'app_not_seen'
  WHEN "urls_tested" = 0 AND NOT coalesce("findings_count" @? '$.* ? (@ > 0)', false) THEN 'nothing_tested'
  WHEN "warnings" @> '[{"code": "time_limit_reached"}]' OR "warnings" @> '[{"code": "crawl_time_reached"}]' THEN 'cut_short'
END)
FROM (
  SELECT DISTINCT ON ("target_id") "id", "target_id", "execution_mode", "warnings", "urls_tested", "findings_count"
  FROM "scans" WHERE "status" = 'completed' AND NOT "preview" AND "parent_scan_id" IS NULL
  ORDER BY "target_id", "completed_at" DESC, "id" DESC
) AS "last"
WHERE "last"."target_id" = "targets"."id";
