import { setFlagsFromString } from 'node:v8';

/**
 * On a large machine V8 lets the heap grow to four times what is in use before it collects, so one large scan would
 * take a gigabyte. This sets no ceiling. It is for the whole process, so only a program's entry calls it.
 */
export const limitHeapGrowth = (): void => setFlagsFromString('--heap-growing-percent=50');
