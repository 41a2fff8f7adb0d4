-- CreateEnum
CREATE TYPE "frequency" AS ENUM ('daily', 'weekly', 'biweekly', 'monthly');

-- CreateEnum
CREATE TYPE "model_preset" AS ENUM ('free', 'low', 'medium', 'high', 'ultra');

-- CreateTable
CREATE TABLE "targets" (
    "id" UUID NOT NULL,
    "account_id" UUID NOT NULL,
    "domain" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "deleted" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "targets_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "schedules" (
    "id" UUID NOT NULL,
    "account_id" UUID NOT NULL,
    "target_id" UUID NOT NULL,
    "model_preset" "model_preset" NOT NULL,
    "engine" TEXT NOT NULL,
    "enabled" BOOLEAN NOT NULL DEFAULT true,
    "frequency" "frequency" NOT NULL,
    "hour" INTEGER NOT NULL,
    "minute" INTEGER NOT NULL,
    "day_of_week" INTEGER,
    "day_of_month" INTEGER,
    "week_parity" INTEGER,
    "next_run_at" TIMESTAMPTZ(3) NOT NULL,
    "last_slot_at" TIMESTAMPTZ(3),
    "last_run_at" TIMESTAMPTZ(3),
    "last_scan_id" UUID,
    "last_skip" JSONB,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "schedules_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "firings" (
    "schedule_id" UUID NOT NULL,
    "account_id" UUID NOT NULL,
    "target_id" UUID NOT NULL,
    "scheduled_for" TIMESTAMPTZ(3) NOT NULL,
    "withdrawn_at" TIMESTAMPTZ(3),

    CONSTRAINT "firings_pkey" PRIMARY KEY ("schedule_id")
);

-- CreateIndex
CREATE INDEX "schedules_account_id_created_at_id_idx" ON "schedules"("account_id", "created_at", "id");

-- CreateIndex
CREATE INDEX "schedules_target_id_idx" ON "schedules"("target_id");

-- CreateIndex
CREATE INDEX "schedules_enabled_next_run_at_idx" ON "schedules"("enabled", "next_run_at");

-- AddForeignKey
ALTER TABLE "schedules" ADD CONSTRAINT "schedules_target_id_fkey" FOREIGN KEY ("target_id") REFERENCES "targets"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Each frequency has just the columns that it uses.
ALTER TABLE "schedules" ADD CONSTRAINT "schedules_timing_check" CHECK (
    ("day_of_week" IS NOT NULL) = ("frequency" IN ('weekly', 'biweekly'))
    AND ("week_parity" IS NOT NULL) = ("frequency" = 'biweekly')
    AND ("day_of_month" IS NOT NULL) = ("frequency" = 'monthly')
);
