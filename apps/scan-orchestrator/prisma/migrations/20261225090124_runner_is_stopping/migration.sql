-- AlterTable
ALTER TABLE "runners" ADD COLUMN     "is_stopping" BOOLEAN NOT NULL DEFAULT false;
