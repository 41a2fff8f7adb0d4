/** Reads on the first call, and gives every call that one's outcome. */
export function lazily<Value>(read: () => Promise<Value>): () => Promise<Value> {
  let outcome: Promise<Value> | undefined;
  return () => (outcome ??= read());
}
