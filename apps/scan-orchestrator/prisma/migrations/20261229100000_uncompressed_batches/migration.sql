-- A batch is kept only until its scan settles, and compressing it takes longer than the rest of storing it.
ALTER TABLE "result_batches" ALTER COLUMN "events" SET STORAGE EXTERNAL;
