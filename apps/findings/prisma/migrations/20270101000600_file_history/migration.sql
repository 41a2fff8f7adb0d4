-- AlterTable
ALTER TABLE "scan_findings" ADD COLUMN     "file_history" JSONB;
