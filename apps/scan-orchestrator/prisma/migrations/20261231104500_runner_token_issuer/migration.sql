-- AlterTable
ALTER TABLE "enrollment_tokens" ADD COLUMN     "issued_by" UUID;

-- AlterTable
ALTER TABLE "runners" ADD COLUMN     "token_issued_by" UUID;
