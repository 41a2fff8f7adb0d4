-- AlterEnum
ALTER TYPE "finding_change_kind" ADD VALUE 'known_exploited';

-- AlterTable
ALTER TABLE "finding_changes" ADD COLUMN     "has_entered_kev" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "target_findings" ADD COLUMN     "kev_announced_at" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "advisory_feeds" (
    "name" TEXT NOT NULL,
    "loaded_at" TIMESTAMPTZ(3),
    "date" TEXT,
    "entries" INTEGER NOT NULL DEFAULT 0,
    "content" TEXT,
    "download_due_at" TIMESTAMPTZ(3),
    "download_error" TEXT,

    CONSTRAINT "advisory_feeds_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "kev_entries" (
    "cve" TEXT NOT NULL,
    "added_on" DATE NOT NULL,

    CONSTRAINT "kev_entries_pkey" PRIMARY KEY ("cve")
);

-- CreateTable
CREATE TABLE "epss_scores" (
    "cve" TEXT NOT NULL,
    "score" DOUBLE PRECISION NOT NULL,
    "percentile" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "epss_scores_pkey" PRIMARY KEY ("cve")
);
