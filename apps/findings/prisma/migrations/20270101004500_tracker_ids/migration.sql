-- AlterTable
ALTER TABLE "target_findings" ADD COLUMN     "tracker_ids" TEXT[] DEFAULT ARRAY[]::TEXT[];
