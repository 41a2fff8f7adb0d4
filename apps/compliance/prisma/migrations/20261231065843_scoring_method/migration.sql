ALTER TABLE "findings"
  ADD COLUMN "is_shown_gone" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "manual_retest" JSONB,
  ADD COLUMN "dismissal" JSONB;
UPDATE "findings" SET "is_shown_gone" = true WHERE "verified_at" IS NOT NULL;
ALTER TABLE "findings" ALTER COLUMN "is_shown_gone" DROP DEFAULT, DROP COLUMN "verified_at";

-- The copies lack who dismissed what. A target that is behind has its findings fetched again.
UPDATE "targets" SET "findings_version" = 0;

-- Past points keep their values, under the method that gave them.
ALTER TABLE "scans"
  ADD COLUMN "method" INTEGER NOT NULL DEFAULT 1,
  ADD COLUMN "set_aside" JSONB,
  ADD COLUMN "untested_frameworks" JSONB;
ALTER TABLE "scans" ALTER COLUMN "method" DROP DEFAULT;
