-- CreateEnum
CREATE TYPE "target_kind" AS ENUM ('web', 'repository', 'image', 'other');

-- AlterTable
ALTER TABLE "targets" ADD COLUMN     "kind" "target_kind" NOT NULL DEFAULT 'web';
