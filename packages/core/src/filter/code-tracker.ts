const OPENING_FENCE = /^((?:[ \t>]|[-*+] |\d{1,9}[.)] ){0,40})(`{3,}(?=[^`]*$)|~{3,})/;
const CLOSING_FENCE = /^([ \t>]*)(`{3,}|~{3,})[ \t]*$/;
const INDENTED = /^(?: {4}| {0,3}\t)/;
const TICKS = /\\[^]|`+/g;
const LINE_HEAD_CHARS = 4;

/** Follows Markdown as it streams, far enough to say whether its end is inside code. */
export class CodeTracker {
  /** The current line: what has been searched for backticks, then what has not. */
  #searched = "";
  #fresh = "";
  #head = "";
  #ticks = 0;
  #fence: { mark: string; indent: number; quoted: boolean } | undefined;
  /** What the lines above end with. */
  #above: "nothing" | "text" | "gap" | "code" = "nothing";
  #endedInIndentedCode = false;

  /** `text` holds no line break. */
  extendLine(text: string): void {
    this.#fresh += text;
  }

  add(text: string): void {
    let from = 0;
    for (let end; (end = text.indexOf("\n", from)) >= 0; from = end + 1) {
      this.#endLine(this.#searched + this.#fresh + text.slice(from, end));
    }
    this.#fresh += from ? text.slice(from) : text;
  }

  /** The end of the text is in a fenced or indented block. */
  get inBlock(): boolean {
    this.#search();
    return this.#fence !== undefined || this.#isIndentedCode(this.#head);
  }

  /** The last line with text on it is in a fenced or indented block. */
  get endsInBlock(): boolean {
    return this.inBlock || (this.#head.trim() === "" && this.#endedInIndentedCode);
  }

  /** The length of the backtick run that is open on this line, or 0. */
  get openTicks(): number {
    this.#search();
    return this.#ticks;
  }

  #search(): void {
    const text = this.#fresh;
    if (this.#head.length < LINE_HEAD_CHARS)
      this.#head = (this.#head + text).slice(0, LINE_HEAD_CHARS);
    TICKS.lastIndex = 0;
    for (let match; (match = TICKS.exec(text)); ) {
      const [run] = match;
      // A backslash escapes nothing inside a span.
      if (run.startsWith("\\")) TICKS.lastIndex -= this.#ticks ? 1 : 0;
      else if (!this.#ticks) this.#ticks = run.length;
      else if (this.#ticks === run.length) this.#ticks = 0;
    }
    this.#searched += text;
    this.#fresh = "";
  }

  #isIndentedCode(line: string): boolean {
    return (this.#above === "gap" || this.#above === "code") && INDENTED.test(line);
  }

  #endLine(line: string): void {
    this.#searched = this.#fresh = this.#head = "";
    this.#ticks = 0;
    const fence = this.#fence;
    if (fence && (!fence.quoted || line.includes(">"))) {
      const [, indent = "", mark = ""] = CLOSING_FENCE.exec(line) ?? [];
      if (mark.startsWith(fence.mark) && indent.length < fence.indent + 4) this.#fence = undefined;
      return;
    }
    this.#fence = undefined;
    if (line.trim() === "") {
      if (this.#above === "text") this.#above = "gap";
      return;
    }
    const [, indent = "", mark] = OPENING_FENCE.exec(line) ?? [];
    if (mark) this.#fence = { mark, indent: indent.length, quoted: indent.includes(">") };
    this.#endedInIndentedCode = !mark && this.#isIndentedCode(line);
    this.#above = this.#endedInIndentedCode ? "code" : "text";
  }
}
