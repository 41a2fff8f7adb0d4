// Small files in the shape that each scanner writes.

/** Each result is `[ruleId, fields]`. `run` tells one run of the tool from another. */
export const sarif = (results, { tool = 'Linter', run = 1 } = {}) =>
  JSON.stringify({
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: tool } },
        automationDetails: { id: `run/${run}` },
        results: results.map(([ruleId, { uri = 'src/app.js', startLine = 1, snippet, ...fields } = {}]) => ({
          ruleId,
          message: { text: ruleId },
          locations: [
            {
              physicalLocation: {
                artifactLocation: { uri },
                region: { startLine, ...(snippet && { snippet: { text: snippet } }) },
              },
            },
          ],
          ...fields,
        })),
      },
    ],
  });

export const nucleiLine = (id, fields = {}) =>
  `${JSON.stringify({
    'template-id': id,
    info: { name: id, severity: 'high' },
    type: 'http',
    host: 'app.example',
    'matched-at': `https://app.example/${id}`,
    ...fields,
  })}\n`;

export const zapJson = (alerts) =>
  JSON.stringify({
    '@version': '2.16.1',
    site: [{ '@name': 'https://app.example', '@host': 'app.example', alerts }],
  });
