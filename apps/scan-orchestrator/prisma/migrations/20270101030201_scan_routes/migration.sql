-- CreateEnum
CREATE TYPE "RouteOutcome" AS ENUM ('reached', 'skipped', 'written');

-- CreateTable
CREATE TABLE "scan_routes" (
    "id" BIGSERIAL NOT NULL,
    "scan_id" UUID NOT NULL,
    "method" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "outcome" "RouteOutcome" NOT NULL,
    "source" TEXT,
    "login" TEXT,
    "status" INTEGER,
    "detail" TEXT,

    CONSTRAINT "scan_routes_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "scan_routes_scan_id_outcome_idx" ON "scan_routes"("scan_id", "outcome");

-- AddForeignKey
ALTER TABLE "scan_routes" ADD CONSTRAINT "scan_routes_scan_id_fkey" FOREIGN KEY ("scan_id") REFERENCES "scans"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
