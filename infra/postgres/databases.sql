-- Gives each service a database, and a role that owns it and can connect to no other.
-- Compose runs this before every start, so a password that has changed in .env changes here too.
\set ON_ERROR_STOP on
-- A statement that failed would be logged with its password.
SET log_min_error_statement = panic;

CREATE TEMPORARY TABLE services (name text, password text);
-- BEGIN services:write
\getenv gateway POSTGRES_GATEWAY_PASSWORD
INSERT INTO services VALUES ('sortie_gateway', :'gateway');
\getenv scan_orchestrator POSTGRES_SCAN_ORCHESTRATOR_PASSWORD
INSERT INTO services VALUES ('sortie_scan_orchestrator', :'scan_orchestrator');
\getenv findings POSTGRES_FINDINGS_PASSWORD
INSERT INTO services VALUES ('sortie_findings', :'findings');
\getenv scheduler POSTGRES_SCHEDULER_PASSWORD
INSERT INTO services VALUES ('sortie_scheduler', :'scheduler');
\getenv notifier POSTGRES_NOTIFIER_PASSWORD
INSERT INTO services VALUES ('sortie_notifier', :'notifier');
\getenv reporting POSTGRES_REPORTING_PASSWORD
INSERT INTO services VALUES ('sortie_reporting', :'reporting');
\getenv compliance POSTGRES_COMPLIANCE_PASSWORD
INSERT INTO services VALUES ('sortie_compliance', :'compliance');
-- END services:write

SELECT format('CREATE ROLE %I LOGIN', name)
FROM services WHERE name NOT IN (SELECT rolname FROM pg_roles) \gexec

SELECT format('ALTER ROLE %I PASSWORD %L', name, password) FROM services \gexec

SELECT format('CREATE DATABASE %1$I OWNER %1$I TEMPLATE template0 ENCODING UTF8', name)
FROM services WHERE name NOT IN (SELECT datname FROM pg_database) \gexec

-- Every role may connect to a database until this is taken away. Its owner and the superuser still can.
SELECT format('REVOKE ALL ON DATABASE %I FROM PUBLIC', datname) FROM pg_database WHERE datallowconn \gexec
