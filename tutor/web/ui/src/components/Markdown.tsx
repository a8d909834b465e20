// Text becomes elements one token at a time, never through HTML: whatever it holds stays text.

import { Marked, type MarkedToken, type Token } from "marked";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import temml from "temml";
import { tied } from "../shell/messages";
import { href } from "../shell/router";

interface MathToken {
  type: "math";
  raw: string;
  tex: string;
  display: boolean;
}

// As in curriculum/prose.py.
const MATH = /^(?:\$\$(.+?)\$\$|\$(?!\s)((?:\\.|[^$\\])+?)(?<!\s)\$(?!\d))/s;

const reader = new Marked({
  extensions: [
    {
      name: "math",
      level: "inline",
      start: (text) => text.indexOf("$"),
      tokenizer(text): MathToken | undefined {
        const found = text.match(MATH);
        return found
          ? { type: "math", raw: found[0], tex: found[1] ?? found[2] ?? "", display: !!found[1] }
          : undefined;
      },
    },
  ],
});

/** The course that links and images are counted from. Inside a chat client there is none, and they stay words. */
export const CourseContext = createContext<string | undefined>(undefined);

/** What an author wrote. */
export function Markdown({ text }: { text: string }) {
  const course = useContext(CourseContext);
  const tokens = useMemo(() => reader.lexer(text), [text]);
  return <div class="prose">{elements(tokens, course)}</div>;
}

/** A message, which may quote a learner: only its backticks mean anything. */
export function Sentence({ text }: { text: string }) {
  const parts = text.split(/`([^`]+)`/);
  return (
    <span class="sentence">{parts.map((part, place) => (place % 2 ? <Snippet text={part} /> : typeset(part)))}</span>
  );
}

function Formula({ tex, display }: MathToken) {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (holder.current) temml.render(tex, holder.current, { displayMode: display, maxSize: [20, 400] });
  }, [tex, display]);
  return <span ref={holder} class={display ? "formula" : undefined} tabIndex={display ? 0 : undefined} />;
}

/** Code in a sentence. Broken after its sign, `rz(-pi)` would be misread. */
function Snippet({ text }: { text: string }) {
  return <code class={text.length <= 24 ? "unbroken" : undefined}>{text}</code>;
}

/** A line never breaks inside a ket or a small matrix, and `e^(iφ)` is set as a power. */
function typeset(text: string): ComponentChildren {
  return tied(text)
    .split(/(\|[^|\s⟩]{1,24}⟩|\[\[.{1,24}?\]\])|(?<=e)\^\(([^()]+)\)/)
    .map((part, place) => {
      if (part === undefined || place % 3 === 0) return part;
      return place % 3 === 1 ? <span class="unbroken">{part}</span> : <sup>{part}</sup>;
    });
}

function elements(tokens: Token[], course?: string): ComponentChildren {
  return (tokens as (MarkedToken | MathToken)[]).map((token) => element(token, course));
}

function element(token: MarkedToken | MathToken, course?: string): ComponentChildren {
  const inside = "tokens" in token && token.tokens ? elements(token.tokens, course) : undefined;
  switch (token.type) {
    case "math":
      return <Formula {...token} />;
    case "paragraph":
      return <p>{inside}</p>;
    case "heading":
      return token.depth > 2 ? <h3>{inside}</h3> : <h2>{inside}</h2>;
    case "strong":
      return <strong>{inside}</strong>;
    case "em":
      return <em>{inside}</em>;
    case "blockquote":
      return <blockquote>{inside}</blockquote>;
    case "codespan":
      return <Snippet text={token.text} />;
    case "code":
      return <Code text={token.text} />;
    case "br":
      return <br />;
    case "hr":
      return <hr />;
    case "list": {
      const items = token.items.map((item) => <li>{elements(item.tokens, course)}</li>);
      return token.ordered ? <ol start={Number(token.start) || 1}>{items}</ol> : <ul>{items}</ul>;
    }
    case "table":
      return (
        <div class="scrolls" tabIndex={0}>
          <table>
            <thead>
              <tr>{token.header.map((cell) => (cell.text ? <th>{elements(cell.tokens, course)}</th> : <td />))}</tr>
            </thead>
            <tbody>
              {token.rows.map((row) => (
                <tr>
                  {row.map((cell) => (
                    <td>{elements(cell.tokens, course)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      );
    case "link": {
      const [, other, module, lesson] = token.href.match(/^lesson:(?:([\w.-]+)\/)?(\d+)-(\d+)$/) ?? [];
      if (course && module && lesson) return <a href={href(["lesson", other ?? course, module, lesson])}>{inside}</a>;
      if (!/^https?:\/\//i.test(token.href)) return inside;
      return (
        <a href={token.href} target="_blank" rel="noopener noreferrer">
          {inside}
        </a>
      );
    }
    case "image":
      if (!course) return <em>{token.text}</em>;
      return <img src={`api/courses/${course}/image?${new URLSearchParams({ path: token.href })}`} alt={token.text} />;
    case "text":
    case "escape":
      return inside ?? typeset(token.text);
    case "space":
    case "def":
      return null;
    default:
      return token.raw;
  }
}

export function Code({ text }: { text: string }) {
  return (
    <pre tabIndex={0}>
      <code>{text.trimEnd()}</code>
    </pre>
  );
}
