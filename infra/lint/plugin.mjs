// The one type-aware rule of typescript-eslint's strict set that Oxlint lacks, written to need no types.

/** @typedef {{ key?: { name?: string }, type: string, computed?: boolean }} Member */
/** @typedef {{ properties: Member[], typeAnnotation: { typeAnnotation: { members: Member[] } } }} Pattern */

export default {
  meta: { name: 'sortie' },
  rules: {
    'no-unused-destructure-type-properties': {
      /** @param {{ report: (problem: { node: Member, message: string }) => void }} context */
      create: (context) => ({
        /** @param {Pattern} pattern */
        'ObjectPattern[typeAnnotation.typeAnnotation.type=TSTypeLiteral]'({ properties, typeAnnotation }) {
          if (properties.some(({ type, computed }) => type === 'RestElement' || computed)) return;
          const taken = properties.map(({ key }) => key?.name);
          for (const node of typeAnnotation.typeAnnotation.members) {
            if (node.key?.name && !taken.includes(node.key.name)) {
              context.report({ node, message: 'This member of the type is never destructured.' });
            }
          }
        },
      }),
    },
  },
};
