-- DropIndex
DROP INDEX "target_findings_account_id_severity_id_idx";

-- CreateTable
CREATE TABLE "finding_tallies" (
    "account_id" UUID NOT NULL,
    "target_id" UUID NOT NULL,
    "severity" "severity" NOT NULL,
    "user_status" "user_status" NOT NULL,
    "presence" "presence" NOT NULL,
    "needs_review" BOOLEAN NOT NULL,
    "is_archived" BOOLEAN NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "finding_tallies_pkey" PRIMARY KEY ("target_id","severity","user_status","presence","needs_review","is_archived")
);

-- CreateIndex
CREATE INDEX "finding_tallies_account_id_idx" ON "finding_tallies"("account_id");

INSERT INTO finding_tallies
SELECT account_id, target_id, severity, user_status, presence, needs_review, archived_at IS NOT NULL, count(*)
FROM target_findings WHERE appearance_count > 0 GROUP BY 1, 2, 3, 4, 5, 6, 7;

-- Once for each statement. One that moves no finding to another state writes nothing, and so needs no lock.
CREATE FUNCTION tally_findings() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  state constant text := 'account_id, target_id, severity, user_status, presence, needs_review';
  selection constant text := 'SELECT %s, archived_at IS NOT NULL AS is_archived, %s AS step FROM %s WHERE appearance_count > 0';
BEGIN
  EXECUTE format(
    'INSERT INTO finding_tallies AS tally
     SELECT %1$s, is_archived, sum(step) FROM (%2$s) AS steps GROUP BY %1$s, is_archived HAVING sum(step) <> 0
     ON CONFLICT ON CONSTRAINT finding_tallies_pkey DO UPDATE SET count = tally.count + excluded.count',
    state,
    concat_ws(
      ' UNION ALL ',
      CASE WHEN TG_OP <> 'DELETE' THEN format(selection, state, 1, 'new_rows') END,
      CASE WHEN TG_OP <> 'INSERT' THEN format(selection, state, -1, 'old_rows') END
    )
  );
  RETURN NULL;
END
$$;

CREATE TRIGGER tally_inserted AFTER INSERT ON target_findings
  REFERENCING NEW TABLE AS new_rows EXECUTE FUNCTION tally_findings();
CREATE TRIGGER tally_updated AFTER UPDATE ON target_findings
  REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows EXECUTE FUNCTION tally_findings();
CREATE TRIGGER tally_deleted AFTER DELETE ON target_findings
  REFERENCING OLD TABLE AS old_rows EXECUTE FUNCTION tally_findings();

CREATE INDEX "target_findings_of_account_idx" ON "target_findings"
  ("account_id", "severity", "user_status", "presence", "needs_review", ("archived_at" IS NOT NULL), "id");
CREATE INDEX "target_findings_of_target_idx" ON "target_findings"
  ("target_id", "severity", "user_status", "presence", "needs_review", ("archived_at" IS NOT NULL), "id");
CREATE INDEX "target_findings_due_idx" ON "target_findings"("account_id", "due_at") WHERE "done_at" IS NULL;

-- A scan updates nearly every finding of its target. With room on its own page, each new version touches no index.
ALTER TABLE "target_findings" SET (fillfactor = 45);
