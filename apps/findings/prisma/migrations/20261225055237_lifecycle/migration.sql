-- DropForeignKey
ALTER TABLE "verdicts" DROP CONSTRAINT "verdicts_finding_id_fkey";

-- DropIndex
DROP INDEX "target_findings_account_id_user_status_severity_idx";

-- AlterTable
ALTER TABLE "due_days" ALTER COLUMN "days" DROP NOT NULL;

-- AlterTable
ALTER TABLE "scan_findings" ADD COLUMN     "anchor" TEXT,
ADD COLUMN     "counterpart" TEXT,
ADD COLUMN     "file_triage" JSONB,
ADD COLUMN     "line" INTEGER,
ADD COLUMN     "login" TEXT;

-- AlterTable
ALTER TABLE "scans" ADD COLUMN     "is_retest" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "tools" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "status_changes" ADD COLUMN     "accepted_until" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "target_findings" ADD COLUMN     "locations" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "triaged_severity" "severity";

-- AlterTable
ALTER TABLE "verdicts" DROP CONSTRAINT "verdicts_pkey",
DROP COLUMN "finding_id",
ADD COLUMN     "appearance_id" UUID NOT NULL,
ADD COLUMN     "reason" TEXT,
ADD COLUMN     "uncovered_url" TEXT,
ADD CONSTRAINT "verdicts_pkey" PRIMARY KEY ("scan_id", "appearance_id");

-- CreateIndex
CREATE INDEX "target_findings_account_id_severity_id_idx" ON "target_findings"("account_id", "severity", "id" DESC);

-- What the sweep looks for. Partial, so the schema cannot declare them.
CREATE INDEX "target_findings_expiring_idx" ON "target_findings"("accepted_until") WHERE "accepted_until" IS NOT NULL;
CREATE INDEX "target_findings_archivable_idx" ON "target_findings"("updated_at")
  WHERE "user_status" = 'fixed' AND "archived_at" IS NULL;

-- Stored findings are due as if the default days had applied when they last opened.
UPDATE "target_findings" AS known SET
  "triaged_severity" = CASE WHEN "user_status" <> 'open' THEN "severity" END,
  "due_at" = coalesce(
    (
      SELECT max("created_at") FROM "status_changes"
      WHERE "finding_id" = known."id"
        AND "from_status" NOT IN ('open', 'in_progress') AND "to_status" IN ('open', 'in_progress')
    ),
    "first_seen_at"
  ) + make_interval(days => CASE "severity" WHEN 'critical' THEN 7 WHEN 'high' THEN 30 WHEN 'medium' THEN 90 WHEN 'low' THEN 180 END);

-- Settled scans get the verdicts of what they found. They made no claim about the rest.
INSERT INTO "verdicts" ("scan_id", "appearance_id", "change")
SELECT found."scan_id", found."id",
  CASE
    WHEN known."first_seen_scan_id" = found."scan_id" THEN 'new'
    WHEN EXISTS (SELECT FROM "status_changes" WHERE "finding_id" = known."id" AND "actor_id" = found."scan_id") THEN 'regressed'
    ELSE 'still_present'
  END::"change"
FROM "scan_findings" AS found
JOIN "scans" ON "scans"."id" = found."scan_id" AND "scans"."settled_at" IS NOT NULL
JOIN "target_findings" AS known USING ("fingerprint")
WHERE known."target_id" = found."target_id";
