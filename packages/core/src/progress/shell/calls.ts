import { type Command, parse, type SyntaxNode, type Word, type WordPart } from "unbash";

/** One program in a command line. A word that the shell would expand is `undefined`. */
export interface Call {
  readonly words: readonly (string | undefined)[];
  /** Its first word may be the rest of a password that was not quoted. */
  readonly doubtful?: boolean;
  readonly writesTo?: string;
}

/** The start of a command says what it does, and deep nesting is slow to parse. */
const MAX_CHARS = 4000;

/** The pipelines of a command line, in order. */
export function pipelinesOf(source: string): Call[][] {
  const script = parse(
    source.length > MAX_CHARS ? source.slice(0, MAX_CHARS).replace(/\S{0,500}$/, "") : source,
  );
  const visit = (node: SyntaxNode): Call[][] => {
    switch (node.type) {
      case "Command":
        return [[callOf(node, source)]];
      case "Pipeline":
        return [node.commands.flatMap(visit).flat()];
      case "Script":
      case "CompoundList":
      case "AndOr":
        return node.commands.flatMap(visit);
      case "Statement":
      case "Redirected":
        return visit(node.command);
      case "If":
        return visit(node.then);
      case "Subshell":
      case "BraceGroup":
      case "For":
      case "ArithmeticFor":
      case "While":
        return visit(node.body);
      default:
        return [];
    }
  };
  const pipelines = visit(script);
  // After a stray quote, no word is known to be what it seems.
  const program = ({ words }: Call): Call => ({ words: words.slice(0, 1), doubtful: true });
  return script.errors?.length
    ? pipelines.slice(0, 1).map((calls) => calls.map(program))
    : pipelines;
}

function callOf(command: Command, source: string): Call {
  const apart = ({ pos }: { pos: number }) => pos === 0 || /\s/.test(source.charAt(pos - 1));
  const args = command.args.map((arg) => (arg.type === "Word" ? literalOf(arg) : undefined));
  const output = command.redirects.find(
    (redirect) => /^>>?$/.test(redirect.operator) && !redirect.descriptor && apart(redirect),
  );
  return {
    words: command.name ? [literalOf(command.name), ...args] : [],
    doubtful: command.prefix.length > 0 || !apart(command),
    writesTo: output?.type === "Redirect" && output.target ? literalOf(output.target) : undefined,
  };
}

const literalOf = (word: Word): string | undefined =>
  (word.parts ?? []).every(isLiteral) ? word.value : undefined;

const isLiteral = (part: WordPart): boolean =>
  part.type === "DoubleQuoted"
    ? part.parts.every(isLiteral)
    : part.type === "Literal" || part.type === "SingleQuoted" || part.type === "Glob";
