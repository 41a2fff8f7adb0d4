-- CreateTable
CREATE TABLE "severity_changes" (
    "id" BIGSERIAL NOT NULL,
    "account_id" UUID NOT NULL,
    "target_id" UUID NOT NULL,
    "finding_id" UUID NOT NULL,
    "from_severity" "severity" NOT NULL,
    "to_severity" "severity" NOT NULL,
    "changed_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "severity_changes_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "severity_changes_account_id_changed_at_idx" ON "severity_changes"("account_id", "changed_at");

-- A finding has the severity of its latest appearance that was not outdated. Only a scan that counts has a number.
INSERT INTO severity_changes (account_id, target_id, finding_id, from_severity, to_severity, changed_at)
SELECT * FROM (
  SELECT
    finding.account_id, finding.target_id, finding.id,
    lag(appearance.severity) OVER (PARTITION BY finding.id ORDER BY scans.number) AS former,
    appearance.severity, appearance.created_at
  FROM target_findings AS finding
  JOIN scan_findings AS appearance USING (target_id, fingerprint)
  JOIN scans ON scans.id = appearance.scan_id
  WHERE scans.number IS NOT NULL AND NOT appearance.is_outdated
) AS sightings
WHERE former <> severity;

CREATE FUNCTION record_severity_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO severity_changes (account_id, target_id, finding_id, from_severity, to_severity, changed_at)
  VALUES (NEW.account_id, NEW.target_id, NEW.id, OLD.severity, NEW.severity, NEW.last_seen_at);
  RETURN NULL;
END
$$;

CREATE TRIGGER severity_changed AFTER UPDATE OF severity ON target_findings
  FOR EACH ROW WHEN (OLD.severity <> NEW.severity AND OLD.appearance_count > 0)
  EXECUTE FUNCTION record_severity_change();
