-- CreateTable
CREATE TABLE "handled_events" (
    "id" TEXT NOT NULL,
    "occurred_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "handled_events_pkey" PRIMARY KEY ("id")
);
