interface Call<Input, Result> {
  input: Input;
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

/**
 * Gathers the calls of one turn of the event loop into one call of `work`, which gives their results in order.
 * Under load that saves most round trips to a server. Nothing is stale, since the work begins after every call.
 */
export function batched<Input, Result>(
  work: (inputs: Input[]) => Promise<Result[]>,
): (input: Input) => Promise<Result> {
  const gathered: Call<Input, Result>[] = [];

  async function run(calls: Call<Input, Result>[]): Promise<void> {
    try {
      const results = await work(calls.map(({ input }) => input));
      for (const [index, { resolve }] of calls.entries()) resolve(results[index] as Result);
    } catch (error) {
      for (const { reject } of calls) reject(error);
    }
  }

  return (input) =>
    new Promise((resolve, reject) => {
      if (gathered.push({ input, resolve, reject }) === 1) setImmediate(() => void run(gathered.splice(0)));
    });
}
