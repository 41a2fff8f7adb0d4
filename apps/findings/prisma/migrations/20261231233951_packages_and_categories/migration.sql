-- AlterTable
ALTER TABLE "scan_findings" ADD COLUMN     "affected_versions" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "categories" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "component" JSONB,
ADD COLUMN     "former_identity" JSONB,
ADD COLUMN     "version_key" TEXT,
ADD COLUMN     "vulnerability_ids" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "scans" ADD COLUMN     "analyses" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "target_findings" ADD COLUMN     "categories" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "vulnerability_ids" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "was_matched_by_order" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "secret_hash_keys" (
    "account_id" UUID NOT NULL,
    "key" BYTEA NOT NULL,

    CONSTRAINT "secret_hash_keys_pkey" PRIMARY KEY ("account_id")
);

-- Ids were kept only in a finding's rule, anchor or title, or on a labelled line of its description.
WITH named AS (
  SELECT id, concat_ws(
    ' ',
    rule_id,
    anchor,
    CASE WHEN coalesce(rule_id, '') !~* 'CVE-\d|GHSA-' THEN title END,
    substring(description FROM '(?n)^(?:CVE|Vulnerability): (.*)$'),
    substring(description FROM '(?n)^\((CVE-[^)]*)\) \S+@')
  ) AS text
  FROM scan_findings
), found AS (
  SELECT id, ARRAY(
    SELECT spelled FROM (
      SELECT CASE WHEN parts[1] ILIKE 'CVE-%' THEN upper(parts[1]) ELSE 'GHSA' || lower(substr(parts[1], 5)) END AS spelled, number
      FROM regexp_matches(text, '(?<![a-z\d])(CVE-\d{4}-\d{1,12}|GHSA(?:-[a-z\d]{4}){3})(?![a-z\d])', 'gi')
        WITH ORDINALITY AS match (parts, number)
    ) AS ids GROUP BY spelled ORDER BY min(number) LIMIT 2000
  ) AS ids
  FROM named WHERE text ~* 'CVE-\d|GHSA-'
)
UPDATE scan_findings SET vulnerability_ids = ids FROM found WHERE found.id = scan_findings.id AND ids <> '{}';

UPDATE target_findings SET vulnerability_ids = latest.vulnerability_ids
FROM scan_findings AS latest WHERE latest.id = latest_appearance_id AND latest.vulnerability_ids <> '{}';

CREATE INDEX "target_findings_vulnerability_ids_idx" ON "target_findings" USING gin ("vulnerability_ids")
  WHERE "vulnerability_ids" <> '{}';
