-- DropIndex
DROP INDEX "scan_messages_scan_id_id_idx";

-- AlterTable
ALTER TABLE "scan_messages" ADD COLUMN     "position" INTEGER;

-- CreateIndex
CREATE UNIQUE INDEX "scan_messages_scan_id_position_key" ON "scan_messages"("scan_id", "position");
