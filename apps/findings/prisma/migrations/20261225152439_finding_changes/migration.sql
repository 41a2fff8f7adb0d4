-- CreateEnum
CREATE TYPE "finding_change_kind" AS ENUM ('new', 'regressed', 'risen', 'verified_fixed', 'closed', 'reopened');

-- CreateTable
CREATE TABLE "finding_changes" (
    "target_id" UUID NOT NULL,
    "target_version" INTEGER NOT NULL,
    "finding_id" UUID NOT NULL,
    "change" "finding_change_kind" NOT NULL,
    "scan_id" UUID,
    "appearance_id" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "severity" "severity" NOT NULL,
    "user_status" "user_status" NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "finding_changes_pkey" PRIMARY KEY ("target_id","target_version","finding_id")
);
