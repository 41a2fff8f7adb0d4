const MAX_ENTRIES = 2000;

/** For a pure function of short texts that recur, such as the rule ids in a file's results. */
export function memoized<Result>(work: (text: string) => Result, maxLength = 300): (text: string) => Result {
  const results = new Map<string, { result: Result }>();
  return (text) => {
    if (text.length > maxLength) return work(text);
    let known = results.get(text);
    if (!known) {
      if (results.size >= MAX_ENTRIES) results.clear();
      results.set(text, (known = { result: work(text) }));
    }
    return known.result;
  };
}
