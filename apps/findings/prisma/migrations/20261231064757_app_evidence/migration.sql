-- CreateEnum
CREATE TYPE "retest_outcome" AS ENUM ('fixed', 'still_present');

-- AlterTable
ALTER TABLE "status_changes" ADD COLUMN     "retest" "retest_outcome";

-- AlterTable
ALTER TABLE "target_findings" ADD COLUMN     "app_scan_id" UUID;

-- AlterTable
ALTER TABLE "verdicts" ADD COLUMN     "detail" TEXT;

-- CreateTable
CREATE TABLE "app_profiles" (
    "scan_id" UUID NOT NULL,
    "login" TEXT NOT NULL,
    "target_id" UUID NOT NULL,
    "engine" TEXT NOT NULL,
    "profile" JSONB NOT NULL,
    "accepted_at" TIMESTAMPTZ(3),
    "confirmed_by" TEXT,

    CONSTRAINT "app_profiles_pkey" PRIMARY KEY ("scan_id","login")
);

-- CreateTable
CREATE TABLE "inconclusives" (
    "scan_id" UUID NOT NULL,
    "finding_id" UUID NOT NULL,
    "reason" TEXT NOT NULL,

    CONSTRAINT "inconclusives_pkey" PRIMARY KEY ("scan_id","finding_id")
);

-- CreateIndex
CREATE INDEX "app_profiles_target_id_engine_accepted_at_idx" ON "app_profiles"("target_id", "engine", "accepted_at");
