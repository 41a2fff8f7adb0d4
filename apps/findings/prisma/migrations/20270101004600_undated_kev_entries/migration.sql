-- AlterTable
ALTER TABLE "kev_entries" ALTER COLUMN "added_on" DROP NOT NULL;
