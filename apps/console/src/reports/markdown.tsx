import './markdown.css';
import MarkdownIt, { type Token } from 'markdown-it';
import { createElement, Fragment, type ReactNode, useMemo } from 'react';

// Markdown becomes React elements from a fixed list, and never HTML, so nothing in it can be markup or a link.

const parser = new MarkdownIt().disable(['link', 'image', 'autolink', 'reference']);

/** A report's title is a level below the page's. */
const ELEMENT_OF_TAG: Partial<Record<string, string>> = {
  ...Object.fromEntries(
    ['p', 'ul', 'ol', 'li', 'blockquote', 'strong', 'em', 'table', 'thead', 'tbody', 'tr', 'th', 'td'].map(
      (tag) => [tag, tag],
    ),
  ),
  ...Object.fromEntries([1, 2, 3, 4, 5].map((level) => [`h${level}`, `h${level + 1}`])),
};

function toElements(tokens: Iterator<Token>): ReactNode[] {
  const nodes: ReactNode[] = [];
  for (let next = tokens.next(); !next.done && next.value.nesting !== -1; next = tokens.next()) {
    const token = next.value;
    nodes.push(
      <Fragment key={nodes.length}>
        {token.nesting === 1 ? toBranch(token, toElements(tokens)) : toLeaf(token)}
      </Fragment>,
    );
  }
  return nodes;
}

function toBranch(token: Token, children: ReactNode[]): ReactNode {
  const element = ELEMENT_OF_TAG[token.tag];
  if (!element || token.hidden) return children;
  return createElement(
    element,
    { 'data-numeric': token.attrGet('style') === 'text-align:right' || undefined },
    children,
  );
}

function toLeaf({ type, content, children }: Token): ReactNode {
  switch (type) {
    case 'inline':
      return toElements((children ?? []).values());
    case 'fence':
    case 'code_block':
      return <pre>{content}</pre>;
    case 'code_inline':
      return <code>{content}</code>;
    case 'hardbreak':
      return <br />;
    case 'softbreak':
      return ' ';
    default:
      return content;
  }
}

export default function Markdown({ text }: { text: string }) {
  const elements = useMemo(() => toElements(parser.parse(text, {}).values()), [text]);
  return <article className="markdown">{elements}</article>;
}
