-- AlterEnum
ALTER TYPE "credit_reason" ADD VALUE 'correction';

-- DropIndex
DROP INDEX "credit_entries_account_id_idx";

-- No release wrote this column.
ALTER TABLE "licenses" DROP COLUMN "credit_balance";

-- AlterTable
ALTER TABLE "scans" ADD COLUMN     "credits_charged" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "credits_refunded" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "updated_at" TIMESTAMPTZ(3);
UPDATE "scans" SET "updated_at" = greatest("created_at", "started_at", "completed_at", "settled_at");
ALTER TABLE "scans" ALTER COLUMN "updated_at" SET NOT NULL;

-- CreateTable
CREATE TABLE "credit_balances" (
    "account_id" UUID NOT NULL,
    "balance" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "credit_balances_pkey" PRIMARY KEY ("account_id")
);

-- CreateIndex
CREATE INDEX "credit_entries_account_id_created_at_id_idx" ON "credit_entries"("account_id", "created_at", "id");

-- The schema cannot declare the rest.
ALTER TABLE "credit_balances" ADD CONSTRAINT "credit_balances_not_negative" CHECK ("balance" >= 0);

CREATE FUNCTION add_entry_to_balance() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  -- Not an upsert, whose proposed row would fail the check for a negative amount.
  INSERT INTO credit_balances (account_id) VALUES (NEW.account_id) ON CONFLICT DO NOTHING;
  UPDATE credit_balances SET balance = balance + NEW.amount WHERE account_id = NEW.account_id;
  RETURN NULL;
END $$;

-- Deferred to the commit, so that whoever holds a balance's lock waits for no other row.
CREATE CONSTRAINT TRIGGER "credit_entries_add_to_balance" AFTER INSERT ON "credit_entries"
  DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION add_entry_to_balance();
