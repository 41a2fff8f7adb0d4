-- AlterTable
ALTER TABLE "threads" ADD COLUMN     "former_fields" TEXT[] DEFAULT ARRAY[]::TEXT[];
