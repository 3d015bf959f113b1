const TAGS = new Set(
  "p h1 h2 h3 h4 h5 h6 pre blockquote ul ol li table thead tbody tr th td hr br a b strong i em u s del code sub small".split(
    " ",
  ),
);

function copy(source: Node): Node[] {
  if (source instanceof Text) return [new Text(source.data)];
  if (!(source instanceof Element)) return [];
  const children = [...source.childNodes].flatMap(copy);
  if (!TAGS.has(source.localName)) return children;
  const element = document.createElement(source.localName);
  for (const name of ["title", "start"]) {
    const value = source.getAttribute(name);
    if (value !== null) element.setAttribute(name, value);
  }
  element.append(...children);
  return [element];
}

/** A message's formatting and nothing else, even from an emulator that lets more through. */
export const markup = (html: string): Node[] =>
  [...new DOMParser().parseFromString(`<body>${html}`, "text/html").body.childNodes].flatMap(copy);
