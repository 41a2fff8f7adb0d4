-- AlterTable
ALTER TABLE "findings" ADD COLUMN     "is_dismissal_in_doubt" BOOLEAN NOT NULL DEFAULT false;

-- Such a dismissal needs review too.
CREATE OR REPLACE FUNCTION tally_findings() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format(
    $sql$
      INSERT INTO finding_tallies AS tally
      SELECT
        target_id, coalesce(cwe_id, ''), severity, user_status, is_shown_gone, manual_retest IS NOT NULL,
        dismissed_as IS NOT NULL OR is_dismissal_in_doubt, sum(step)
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
