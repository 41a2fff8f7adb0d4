export type Redact = (text: string) => string;

export const redactorOf =
  (secrets: readonly string[]): Redact =>
  (text) =>
    secrets.reduce((redacted, secret) => redacted.replaceAll(secret.trim(), '[redacted]'), text);
