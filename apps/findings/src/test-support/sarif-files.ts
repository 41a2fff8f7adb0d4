export const inFile = (uri, startLine = 1, text = undefined) => ({
  physicalLocation: { artifactLocation: { uri }, region: { startLine, ...(text && { snippet: { text } }) } },
});

export const result = (ruleId, location, fields = {}) => ({
  ruleId,
  level: 'error',
  message: { text: ruleId },
  locations: [location],
  ...fields,
});

export const run = (name, results, fields = {}) => ({ tool: { driver: { name } }, results, ...fields });

/** Each is another run's, and so no repeat of an earlier file. */
export const fileOf = (...runs) =>
  JSON.stringify({ version: '2.1.0', properties: { run: crypto.randomUUID() }, runs });

export const SUCCEEDED = { invocations: [{ executionSuccessful: true }] };

export const trivyMessage = (name, version) =>
  `Package: ${name}\nInstalled Version: ${version}\nVulnerability CVE-2031-7\nSeverity: HIGH\nFixed Version: 9.0`;

/** Each package is `name@version`. */
export const trivyFile = (packages, fields = {}) =>
  fileOf(
    run(
      'Trivy',
      packages.map((each) =>
        result('CVE-2031-7', inFile('acme/till'), { message: { text: trivyMessage(...each.split('@')) } }),
      ),
      fields,
    ),
  );
