export interface IdentityParts {
  tool: string;
  rule: string;
  location: string;
  method: string | null;
  parameter: string | null;
  anchor?: string | null;
}
