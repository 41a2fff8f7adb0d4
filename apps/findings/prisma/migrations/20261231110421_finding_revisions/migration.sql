-- CreateTable
CREATE TABLE "finding_revisions" (
    "finding_id" UUID NOT NULL,
    "target_id" UUID NOT NULL,
    "target_version" INTEGER NOT NULL,

    CONSTRAINT "finding_revisions_pkey" PRIMARY KEY ("finding_id")
);

-- CreateIndex
CREATE INDEX "finding_revisions_target_id_target_version_idx" ON "finding_revisions"("target_id", "target_version");

-- EXECUTE plans it each time. A plan that was kept from when the tables were small would read them whole.
CREATE FUNCTION record_revisions() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE $sql$
    INSERT INTO finding_revisions (finding_id, target_id, target_version)
    SELECT id, target_id, (SELECT version FROM targets WHERE id = target_id) FROM target_findings
    WHERE id = ANY (ARRAY(SELECT finding_id FROM new_rows WHERE actor_type <> 'scan'))
    ON CONFLICT (finding_id) DO UPDATE SET target_version = excluded.target_version
  $sql$;
  RETURN NULL;
END
$$;

CREATE TRIGGER record_revisions AFTER INSERT ON status_changes
  REFERENCING NEW TABLE AS new_rows EXECUTE FUNCTION record_revisions();
