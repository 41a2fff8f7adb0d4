-- AlterTable
ALTER TABLE "reports" ADD COLUMN     "revised_at" TIMESTAMPTZ(3),
ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "text_revision" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "targets" ADD COLUMN     "copied_version" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "has_old_copies" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "findings" (
    "id" UUID NOT NULL,
    "target_id" UUID NOT NULL,
    "data" JSONB NOT NULL,

    CONSTRAINT "findings_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "findings_target_id_idx" ON "findings"("target_id");

-- What is stored of them may be from before their findings were masked.
UPDATE "targets" SET "has_old_copies" = true;
