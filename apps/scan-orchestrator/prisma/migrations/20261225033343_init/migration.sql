-- CreateEnum
CREATE TYPE "plan" AS ENUM ('self_hosted', 'credits');

-- CreateEnum
CREATE TYPE "license_state" AS ENUM ('active', 'expired', 'suspended');

-- CreateEnum
CREATE TYPE "visibility" AS ENUM ('public', 'staging_preview', 'private_internal', 'localhost', 'partner_client');

-- CreateEnum
CREATE TYPE "credit_reason" AS ENUM ('grant', 'charge', 'refund');

-- CreateEnum
CREATE TYPE "scan_status" AS ENUM ('queued', 'pending_runner', 'assigned', 'provisioning', 'running', 'stale', 'completed', 'failed', 'preflight_failed', 'cancelled');

-- CreateEnum
CREATE TYPE "scan_outcome" AS ENUM ('completed', 'failed', 'preflight_failed', 'cancelled');

-- CreateEnum
CREATE TYPE "model_preset" AS ENUM ('free', 'low', 'medium', 'high', 'ultra');

-- CreateEnum
CREATE TYPE "execution_mode" AS ENUM ('self_hosted_runner', 'import');

-- CreateTable
CREATE TABLE "licenses" (
    "account_id" UUID NOT NULL,
    "plan" "plan" NOT NULL DEFAULT 'self_hosted',
    "license_state" "license_state" NOT NULL DEFAULT 'active',
    "runner_limit" INTEGER NOT NULL DEFAULT 100,
    "concurrent_job_limit" INTEGER NOT NULL DEFAULT 100,
    "target_limit" INTEGER NOT NULL DEFAULT 10000,
    "allowed_target_visibilities" "visibility"[] DEFAULT ARRAY['public', 'staging_preview', 'private_internal', 'localhost', 'partner_client']::"visibility"[],
    "scheduling" BOOLEAN NOT NULL DEFAULT true,
    "credit_balance" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "licenses_pkey" PRIMARY KEY ("account_id")
);

-- CreateTable
CREATE TABLE "credit_entries" (
    "id" UUID NOT NULL,
    "account_id" UUID NOT NULL,
    "scan_id" UUID,
    "reason" "credit_reason" NOT NULL,
    "amount" INTEGER NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "credit_entries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "targets" (
    "id" UUID NOT NULL,
    "account_id" UUID NOT NULL,
    "domain" TEXT NOT NULL,
    "display_url" TEXT NOT NULL,
    "scan_url" TEXT NOT NULL,
    "canonical_url" TEXT NOT NULL,
    "visibility" "visibility" NOT NULL,
    "network" TEXT NOT NULL,
    "tags" TEXT[],
    "owner" TEXT,
    "archived" BOOLEAN NOT NULL DEFAULT false,
    "rules" JSONB NOT NULL,
    "pinned_runner_ids" UUID[] DEFAULT ARRAY[]::UUID[],
    "scan_count" INTEGER NOT NULL DEFAULT 0,
    "open_findings_count" INTEGER NOT NULL DEFAULT 0,
    "open_findings_version" INTEGER NOT NULL DEFAULT 0,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "targets_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "enrollment_tokens" (
    "token_hash" TEXT NOT NULL,
    "account_id" UUID NOT NULL,
    "name" TEXT,
    "network" TEXT NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "enrollment_tokens_pkey" PRIMARY KEY ("token_hash")
);

-- CreateTable
CREATE TABLE "runners" (
    "id" UUID NOT NULL,
    "account_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "network" TEXT NOT NULL,
    "token_hash" TEXT NOT NULL,
    "token_prefix" TEXT NOT NULL,
    "version" TEXT NOT NULL,
    "container_engine" TEXT NOT NULL,
    "configured_concurrency" INTEGER NOT NULL,
    "model_provider" TEXT NOT NULL,
    "embedding_provider" TEXT NOT NULL,
    "local_provider_secrets" BOOLEAN NOT NULL,
    "local_target_auth_config" BOOLEAN NOT NULL,
    "last_heartbeat_at" TIMESTAMPTZ(3) NOT NULL,
    "draining_since" TIMESTAMPTZ(3),
    "revoked_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "runners_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "scans" (
    "id" UUID NOT NULL,
    "account_id" UUID NOT NULL,
    "target_id" UUID NOT NULL,
    "status" "scan_status" NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "execution_mode" "execution_mode" NOT NULL DEFAULT 'self_hosted_runner',
    "engine" TEXT NOT NULL,
    "image_ref" TEXT,
    "image_digest" TEXT,
    "model_preset" "model_preset" NOT NULL,
    "scan_url" TEXT NOT NULL,
    "visibility" "visibility" NOT NULL,
    "network" TEXT NOT NULL,
    "rules" JSONB NOT NULL,
    "requested_runner_id" UUID,
    "parent_scan_id" UUID,
    "finding_ids" UUID[],
    "branch" TEXT,
    "commit" TEXT,
    "preview" BOOLEAN NOT NULL DEFAULT false,
    "hidden" BOOLEAN NOT NULL DEFAULT false,
    "schedule_id" UUID,
    "job_id" UUID NOT NULL,
    "runner_id" UUID,
    "attempt" INTEGER NOT NULL DEFAULT 0,
    "claim_id" TEXT,
    "lease_expires_at" TIMESTAMPTZ(3),
    "last_sequence" INTEGER NOT NULL DEFAULT 0,
    "stop_requested_at" TIMESTAMPTZ(3),
    "deadline_at" TIMESTAMPTZ(3) NOT NULL,
    "progress" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "agents" JSONB NOT NULL DEFAULT '[]',
    "warnings" JSONB NOT NULL DEFAULT '[]',
    "login" TEXT,
    "outcome" "scan_outcome",
    "error" TEXT,
    "sealed_at" TIMESTAMPTZ(3),
    "settled_at" TIMESTAMPTZ(3),
    "findings_count" JSONB,
    "counted_sequence" INTEGER NOT NULL DEFAULT 0,
    "urls_tested" INTEGER NOT NULL DEFAULT 0,
    "report_ready" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "started_at" TIMESTAMPTZ(3),
    "completed_at" TIMESTAMPTZ(3),

    CONSTRAINT "scans_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "result_batches" (
    "scan_id" UUID NOT NULL,
    "sequence" INTEGER NOT NULL,
    "events" TEXT NOT NULL,
    "received_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "result_batches_pkey" PRIMARY KEY ("scan_id","sequence")
);

-- CreateTable
CREATE TABLE "scan_messages" (
    "id" BIGSERIAL NOT NULL,
    "scan_id" UUID NOT NULL,
    "type" TEXT NOT NULL,
    "data" JSONB NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "scan_messages_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "credit_entries_account_id_idx" ON "credit_entries"("account_id");

-- CreateIndex
CREATE UNIQUE INDEX "credit_entries_scan_id_reason_key" ON "credit_entries"("scan_id", "reason");

-- CreateIndex
CREATE INDEX "targets_account_id_created_at_id_idx" ON "targets"("account_id", "created_at", "id");

-- CreateIndex
CREATE UNIQUE INDEX "targets_account_id_canonical_url_network_key" ON "targets"("account_id", "canonical_url", "network");

-- CreateIndex
CREATE UNIQUE INDEX "runners_token_hash_key" ON "runners"("token_hash");

-- CreateIndex
CREATE INDEX "runners_account_id_idx" ON "runners"("account_id");

-- CreateIndex
CREATE UNIQUE INDEX "scans_job_id_key" ON "scans"("job_id");

-- CreateIndex
CREATE INDEX "scans_account_id_created_at_id_idx" ON "scans"("account_id", "created_at", "id");

-- CreateIndex
CREATE INDEX "scans_account_id_status_idx" ON "scans"("account_id", "status");

-- CreateIndex
CREATE INDEX "scans_target_id_created_at_id_idx" ON "scans"("target_id", "created_at", "id");

-- CreateIndex
CREATE INDEX "scans_sealed_at_runner_id_idx" ON "scans"("sealed_at", "runner_id");

-- CreateIndex
CREATE INDEX "scan_messages_scan_id_id_idx" ON "scan_messages"("scan_id", "id");

-- AddForeignKey
ALTER TABLE "scans" ADD CONSTRAINT "scans_target_id_fkey" FOREIGN KEY ("target_id") REFERENCES "targets"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "result_batches" ADD CONSTRAINT "result_batches_scan_id_fkey" FOREIGN KEY ("scan_id") REFERENCES "scans"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "scan_messages" ADD CONSTRAINT "scan_messages_scan_id_fkey" FOREIGN KEY ("scan_id") REFERENCES "scans"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
