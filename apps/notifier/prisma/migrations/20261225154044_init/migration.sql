-- CreateEnum
CREATE TYPE "provider" AS ENUM ('chat', 'webhook', 'issue_tracker', 'incident_alert', 'email');

-- CreateEnum
CREATE TYPE "severity" AS ENUM ('critical', 'high', 'medium', 'low', 'info');

-- CreateEnum
CREATE TYPE "attempt_status" AS ENUM ('success', 'failed');

-- CreateEnum
CREATE TYPE "delivery_status" AS ENUM ('pending', 'delivered', 'failed', 'dropped');

-- CreateTable
CREATE TABLE "integrations" (
    "id" UUID NOT NULL,
    "account_id" UUID NOT NULL,
    "provider" "provider" NOT NULL,
    "name" TEXT NOT NULL,
    "enabled" BOOLEAN NOT NULL DEFAULT true,
    "enabled_since" TIMESTAMPTZ(3) NOT NULL,
    "disabled_reason" TEXT,
    "enabled_events" TEXT[],
    "minimum_severity" "severity" NOT NULL DEFAULT 'info',
    "target_ids" UUID[] DEFAULT ARRAY[]::UUID[],
    "target_tags" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "config" JSONB NOT NULL,
    "sealed" TEXT,
    "lane" TEXT NOT NULL,
    "last_delivery_at" TIMESTAMPTZ(3),
    "last_delivery_status" "attempt_status",
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,
    "deleted_at" TIMESTAMPTZ(3),

    CONSTRAINT "integrations_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "lanes" (
    "key" TEXT NOT NULL,
    "free_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "lanes_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "deliveries" (
    "id" UUID NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "integration_id" UUID NOT NULL,
    "cause" TEXT NOT NULL,
    "event" TEXT NOT NULL,
    "target_id" UUID NOT NULL,
    "finding_id" UUID,
    "finding_version" INTEGER,
    "subject" JSONB NOT NULL,
    "occurred_at" TIMESTAMPTZ(3) NOT NULL,
    "status" "delivery_status" NOT NULL DEFAULT 'pending',
    "due_at" TIMESTAMPTZ(3) NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "started_at" TIMESTAMPTZ(3),
    "unanswered_at" TIMESTAMPTZ(3),
    "done_recipients" INTEGER[] DEFAULT ARRAY[]::INTEGER[],

    CONSTRAINT "deliveries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "attempts" (
    "id" UUID NOT NULL,
    "integration_id" UUID NOT NULL,
    "delivery_id" UUID NOT NULL,
    "event" TEXT NOT NULL,
    "test" BOOLEAN NOT NULL DEFAULT false,
    "target_id" UUID,
    "finding_id" UUID,
    "attempt" INTEGER NOT NULL,
    "status" "attempt_status" NOT NULL,
    "response_code" INTEGER NOT NULL,
    "response_time" INTEGER NOT NULL,
    "error" TEXT,
    "delivered_at" TIMESTAMPTZ(3) NOT NULL,
    "next_attempt_at" TIMESTAMPTZ(3),

    CONSTRAINT "attempts_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "threads" (
    "integration_id" UUID NOT NULL,
    "finding_id" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "is_open" BOOLEAN NOT NULL,

    CONSTRAINT "threads_pkey" PRIMARY KEY ("integration_id","finding_id")
);

-- CreateTable
CREATE TABLE "cursors" (
    "target_id" UUID NOT NULL,
    "version" INTEGER NOT NULL,

    CONSTRAINT "cursors_pkey" PRIMARY KEY ("target_id")
);

-- CreateIndex
CREATE INDEX "integrations_account_id_created_at_id_idx" ON "integrations"("account_id", "created_at", "id");

-- CreateIndex
CREATE INDEX "integrations_lane_idx" ON "integrations"("lane");

-- CreateIndex
CREATE INDEX "deliveries_integration_id_finding_id_position_idx" ON "deliveries"("integration_id", "finding_id", "position");

-- CreateIndex
CREATE UNIQUE INDEX "deliveries_integration_id_cause_key" ON "deliveries"("integration_id", "cause");

-- CreateIndex
CREATE INDEX "attempts_integration_id_delivered_at_id_idx" ON "attempts"("integration_id", "delivered_at", "id");

-- AddForeignKey
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_integration_id_fkey" FOREIGN KEY ("integration_id") REFERENCES "integrations"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "attempts" ADD CONSTRAINT "attempts_integration_id_fkey" FOREIGN KEY ("integration_id") REFERENCES "integrations"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "threads" ADD CONSTRAINT "threads_integration_id_fkey" FOREIGN KEY ("integration_id") REFERENCES "integrations"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- What a lane looks for. Partial, so the schema cannot declare it.
CREATE INDEX "deliveries_waiting_idx" ON "deliveries"("integration_id", "due_at", "position") WHERE "status" = 'pending';
