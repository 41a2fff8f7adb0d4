-- Scans from before app profiles kept no shapes, but their coverage shows the app's routes: the built-in scanner
-- ran its CORS rule on each page that was served, and its nosniff rule on each script too.

CREATE TEMPORARY TABLE full_scans AS
SELECT DISTINCT scans.id, target_id, engine, coalesce(coverage.login, '') AS login, number, settled_at
FROM scans JOIN coverage ON coverage.scan_id = scans.id
WHERE outcome = 'completed' AND NOT preview AND NOT is_retest AND tool = 'sortie'
  AND rules @> '[{"ruleId": "cors-reflected-origin"}]';

CREATE INDEX ON full_scans (target_id, engine, login, number);

-- The last full scan up to the one that last saw the finding.
UPDATE target_findings AS known SET app_scan_id = (
  SELECT id FROM full_scans
  WHERE (target_id, engine, login) = (known.target_id, known.engine, coalesce(known.login, ''))
    AND number <= (SELECT number FROM scans WHERE id = known.last_seen_scan_id)
  ORDER BY number DESC LIMIT 1
)
WHERE (target_id, engine) IN (SELECT target_id, engine FROM full_scans);

WITH wanted AS (
  SELECT *,
    id IN (SELECT app_scan_id FROM target_findings WHERE app_scan_id IS NOT NULL) AS showed_finding,
    number = max(number) OVER (PARTITION BY target_id, engine, login) AS is_latest
  FROM full_scans
), paths AS (
  SELECT DISTINCT wanted.id, wanted.login, path, rules @> '[{"ruleId": "cors-reflected-origin"}]' AS is_route
  FROM wanted
  JOIN coverage ON (coverage.scan_id, coalesce(coverage.login, '')) = (wanted.id, wanted.login),
  unnest(urls) AS url, regexp_replace(url, '^[a-z]+://[^/]*', '') AS path
  WHERE (showed_finding OR is_latest)
    AND (rules @> '[{"ruleId": "cors-reflected-origin"}]' OR (rules @> '[{"ruleId": "missing-nosniff"}]' AND path ~ '\.m?js$'))
    -- These URLs were stored unmasked, so whatever could be a secret stays out.
    AND length(path) <= 300 AND path !~ '[^/?&=]{24}|;'
    AND path !~* '[?&][^=&]*(key|token|pass|pwd|secret|auth|sig|sess|sid|code|jwt)[^=&]*='
), ranked AS (
  SELECT *, row_number() OVER (
    PARTITION BY id, login, is_route ORDER BY length(path) - length(replace(path, '/', '')), length(path), path
  ) AS rank
  FROM paths
)
INSERT INTO app_profiles (scan_id, login, target_id, engine, accepted_at, profile)
SELECT id, login, target_id, engine, settled_at, jsonb_build_object(
  'routes', coalesce(jsonb_agg(jsonb_build_object('path', path) ORDER BY rank) FILTER (WHERE is_route), '[]'),
  'scripts', coalesce(jsonb_agg(path ORDER BY rank) FILTER (WHERE NOT is_route), '[]')
)
FROM ranked JOIN wanted USING (id, login) WHERE rank <= 20
GROUP BY id, login, target_id, engine, settled_at;

DROP TABLE full_scans;
