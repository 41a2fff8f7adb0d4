-- Partial, so the schema cannot declare it.
CREATE INDEX "scans_hidden_idx" ON "scans"("deadline_at") WHERE "hidden";
