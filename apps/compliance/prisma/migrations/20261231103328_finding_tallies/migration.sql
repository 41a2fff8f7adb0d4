-- DropIndex
DROP INDEX "findings_target_id_idx";

-- AlterTable
ALTER TABLE "targets" ADD COLUMN     "copied_version" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "has_old_copies" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "finding_tallies" (
    "target_id" UUID NOT NULL,
    "cwe_id" TEXT NOT NULL,
    "severity" "severity" NOT NULL,
    "user_status" "user_status" NOT NULL,
    "is_shown_gone" BOOLEAN NOT NULL,
    "is_retested" BOOLEAN NOT NULL,
    "needs_review" BOOLEAN NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "finding_tallies_pkey" PRIMARY KEY ("target_id","cwe_id","severity","user_status","is_shown_gone","is_retested","needs_review")
);

-- CreateIndex
CREATE INDEX "findings_target_id_cwe_id_severity_user_status_id_idx" ON "findings"("target_id", "cwe_id", "severity", "user_status", "id");

-- AddForeignKey
ALTER TABLE "finding_tallies" ADD CONSTRAINT "finding_tallies_target_id_fkey" FOREIGN KEY ("target_id") REFERENCES "targets"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- What is stored of them may be from before their findings were masked.
UPDATE "targets" SET "has_old_copies" = true;

INSERT INTO finding_tallies
SELECT
  target_id, coalesce(cwe_id, ''), severity, user_status, is_shown_gone, manual_retest IS NOT NULL,
  dismissed_as IS NOT NULL, count(*)
FROM findings GROUP BY 1, 2, 3, 4, 5, 6, 7;

-- Once for each statement. One that moves no finding to another tally writes nothing, and so needs no lock.
CREATE FUNCTION tally_findings() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format(
    $sql$
      INSERT INTO finding_tallies AS tally
      SELECT
        target_id, coalesce(cwe_id, ''), severity, user_status, is_shown_gone, manual_retest IS NOT NULL,
        dismissed_as IS NOT NULL, sum(step)
      FROM (%s) AS steps GROUP BY 1, 2, 3, 4, 5, 6, 7 HAVING sum(step) <> 0
      ON CONFLICT ON CONSTRAINT finding_tallies_pkey DO UPDATE SET count = tally.count + excluded.count
    $sql$,
    concat_ws(
      ' UNION ALL ',
      CASE WHEN TG_OP <> 'DELETE' THEN 'SELECT *, 1 AS step FROM new_rows' END,
      CASE WHEN TG_OP <> 'INSERT' THEN 'SELECT *, -1 AS step FROM old_rows' END
    )
  );
  RETURN NULL;
END
$$;

CREATE TRIGGER tally_inserted AFTER INSERT ON findings
  REFERENCING NEW TABLE AS new_rows EXECUTE FUNCTION tally_findings();
CREATE TRIGGER tally_updated AFTER UPDATE ON findings
  REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows EXECUTE FUNCTION tally_findings();
CREATE TRIGGER tally_deleted AFTER DELETE ON findings
  REFERENCING OLD TABLE AS old_rows EXECUTE FUNCTION tally_findings();
