-- AlterTable
ALTER TABLE "inconclusives" ADD COLUMN     "is_app_unseen" BOOLEAN NOT NULL DEFAULT false;
