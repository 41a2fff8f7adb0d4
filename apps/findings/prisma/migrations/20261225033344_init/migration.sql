-- CreateEnum
CREATE TYPE "severity" AS ENUM ('critical', 'high', 'medium', 'low', 'info');

-- CreateEnum
CREATE TYPE "user_status" AS ENUM ('open', 'in_progress', 'fixed', 'accepted_risk', 'false_positive');

-- CreateEnum
CREATE TYPE "presence" AS ENUM ('present', 'verified_fixed', 'not_retested');

-- CreateEnum
CREATE TYPE "finding_scope" AS ENUM ('page', 'site', 'code');

-- CreateEnum
CREATE TYPE "scan_outcome" AS ENUM ('completed', 'failed', 'preflight_failed', 'cancelled');

-- CreateEnum
CREATE TYPE "actor_type" AS ENUM ('api_key', 'scan', 'system');

-- CreateEnum
CREATE TYPE "change" AS ENUM ('new', 'regressed', 'still_present', 'verified_fixed', 'not_retested');

-- CreateTable
CREATE TABLE "targets" (
    "id" UUID NOT NULL,
    "account_id" UUID NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "targets_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "scans" (
    "id" UUID NOT NULL,
    "account_id" UUID NOT NULL,
    "target_id" UUID NOT NULL,
    "engine" TEXT NOT NULL,
    "preview" BOOLEAN NOT NULL DEFAULT false,
    "file_hash" TEXT,
    "stored_sequence" INTEGER NOT NULL DEFAULT 0,
    "finding_count" INTEGER NOT NULL DEFAULT 0,
    "login" TEXT,
    "outcome" "scan_outcome",
    "started_at" TIMESTAMPTZ(3),
    "settled_at" TIMESTAMPTZ(3),

    CONSTRAINT "scans_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "scan_findings" (
    "id" UUID NOT NULL,
    "scan_id" UUID NOT NULL,
    "target_id" UUID NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "identity_version" SMALLINT NOT NULL,
    "tool" TEXT NOT NULL,
    "rule" TEXT NOT NULL,
    "location" TEXT NOT NULL,
    "method" TEXT,
    "parameter" TEXT,
    "rule_id" TEXT,
    "scope" "finding_scope" NOT NULL,
    "title" TEXT NOT NULL,
    "severity" "severity" NOT NULL,
    "cvss_score" DOUBLE PRECISION,
    "cvss_vector" TEXT,
    "cwe_id" TEXT,
    "description" TEXT NOT NULL,
    "evidence" TEXT NOT NULL,
    "reproduction" TEXT[],
    "remediation" TEXT NOT NULL,
    "affected_url" TEXT NOT NULL,
    "locations" TEXT[],
    "agent" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "scan_findings_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "coverage" (
    "id" BIGSERIAL NOT NULL,
    "scan_id" UUID NOT NULL,
    "tool" TEXT NOT NULL,
    "rules" JSONB NOT NULL,
    "urls" TEXT[],
    "method" TEXT,
    "parameters" TEXT[],
    "login" TEXT,

    CONSTRAINT "coverage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "target_findings" (
    "id" UUID NOT NULL,
    "account_id" UUID NOT NULL,
    "target_id" UUID NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "appearance_count" INTEGER NOT NULL,
    "latest_appearance_id" UUID NOT NULL,
    "severity" "severity" NOT NULL,
    "engine" TEXT NOT NULL,
    "login" TEXT,
    "first_seen_scan_id" UUID NOT NULL,
    "first_seen_at" TIMESTAMPTZ(3) NOT NULL,
    "last_seen_scan_id" UUID NOT NULL,
    "last_seen_at" TIMESTAMPTZ(3) NOT NULL,
    "presence" "presence" NOT NULL DEFAULT 'present',
    "verified_at" TIMESTAMPTZ(3),
    "user_status" "user_status" NOT NULL DEFAULT 'open',
    "needs_review" BOOLEAN NOT NULL DEFAULT false,
    "due_at" TIMESTAMPTZ(3),
    "accepted_until" TIMESTAMPTZ(3),
    "done_at" TIMESTAMPTZ(3),
    "archived_at" TIMESTAMPTZ(3),
    "external_refs" JSONB NOT NULL DEFAULT '[]',
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "target_findings_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "status_changes" (
    "id" BIGSERIAL NOT NULL,
    "finding_id" UUID NOT NULL,
    "from_status" "user_status" NOT NULL,
    "to_status" "user_status" NOT NULL,
    "actor_type" "actor_type" NOT NULL,
    "actor_id" UUID,
    "actor_name" TEXT,
    "note" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "status_changes_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "verdicts" (
    "scan_id" UUID NOT NULL,
    "finding_id" UUID NOT NULL,
    "change" "change" NOT NULL,

    CONSTRAINT "verdicts_pkey" PRIMARY KEY ("scan_id","finding_id")
);

-- CreateTable
CREATE TABLE "due_days" (
    "account_id" UUID NOT NULL,
    "severity" "severity" NOT NULL,
    "days" INTEGER NOT NULL,

    CONSTRAINT "due_days_pkey" PRIMARY KEY ("account_id","severity")
);

-- CreateIndex
CREATE INDEX "scans_target_id_idx" ON "scans"("target_id");

-- CreateIndex
CREATE INDEX "scan_findings_scan_id_severity_position_idx" ON "scan_findings"("scan_id", "severity", "position");

-- CreateIndex
CREATE UNIQUE INDEX "scan_findings_target_id_fingerprint_scan_id_key" ON "scan_findings"("target_id", "fingerprint", "scan_id");

-- CreateIndex
CREATE INDEX "coverage_scan_id_idx" ON "coverage"("scan_id");

-- CreateIndex
CREATE INDEX "target_findings_account_id_user_status_severity_idx" ON "target_findings"("account_id", "user_status", "severity");

-- CreateIndex
CREATE UNIQUE INDEX "target_findings_target_id_fingerprint_key" ON "target_findings"("target_id", "fingerprint");

-- CreateIndex
CREATE INDEX "status_changes_finding_id_id_idx" ON "status_changes"("finding_id", "id");

-- AddForeignKey
ALTER TABLE "coverage" ADD CONSTRAINT "coverage_scan_id_fkey" FOREIGN KEY ("scan_id") REFERENCES "scans"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "status_changes" ADD CONSTRAINT "status_changes_finding_id_fkey" FOREIGN KEY ("finding_id") REFERENCES "target_findings"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "verdicts" ADD CONSTRAINT "verdicts_finding_id_fkey" FOREIGN KEY ("finding_id") REFERENCES "target_findings"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- A UUIDv7 for rows that are made in sets: a random UUID with the time laid over it and its version set to 7.
CREATE FUNCTION uuid_v7(made_at timestamptz) RETURNS uuid LANGUAGE sql VOLATILE AS $$
  SELECT (
    lpad(to_hex((extract(epoch FROM made_at) * 1000)::bigint), 12, '0')
    || '7' || substr(replace(gen_random_uuid()::text, '-', ''), 14)
  )::uuid
$$;
