-- AlterTable
ALTER TABLE "enrollment_tokens" ADD COLUMN     "key_expires_at" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "runners" ADD COLUMN     "token_expires_at" TIMESTAMPTZ(3);
