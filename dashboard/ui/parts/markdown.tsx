import type { ReactNode } from 'react';
import ReactMarkdown, { type Components, type Options } from 'react-markdown';
import remarkCjkFriendly from 'remark-cjk-friendly';
import remarkGfm from 'remark-gfm';

// A single tilde is a range, as in 20~25°C.
const plugins: Options['remarkPlugins'] = [[remarkGfm, { singleTilde: false }], remarkCjkFriendly];

const components: Components = {
  // Loading a picture would tell its host what the model put in the address.
  img: ({ alt, src }) => alt || String(src ?? ''),
  a: ({ href = '', children }) =>
    /^(https?:\/\/|mailto:)/i.test(href) ? (
      <a href={href} title={href} target="_blank" rel="noreferrer noopener">
        {children}
      </a>
    ) : (
      children
    ),
};

/** HTML in the text is shown as text. */
export function Markdown({ text }: { text: string }): ReactNode {
  return (
    <div className="markdown">
      <ReactMarkdown remarkPlugins={plugins} components={components}>
        {text}
      </ReactMarkdown>
    </div>
  );
}
