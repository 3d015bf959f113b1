export type Words = readonly (string | undefined)[];

/** A program's options, as space-separated names. `-abc` stands for `-a -b -c`. */
export interface Syntax {
  readonly switches?: string;
  /** Options that take a value. */
  readonly valued?: string;
  /** Options end at the first operand, after which the words are another program's. */
  readonly wraps?: boolean;
}

export interface Arguments {
  readonly options: ReadonlySet<string>;
  /** Empty from the first unknown option on, since the word after it may be its value. */
  readonly operands: Words;
  /** No unknown option cut the operands short. */
  readonly whole: boolean;
}

function lists(list = "", option: string): boolean {
  const long = option.startsWith("--");
  return list
    .split(" ")
    .some((entry) =>
      long ? entry === option : !entry.startsWith("--") && entry.includes(option.charAt(1), 1),
    );
}

export function readArguments(words: Words, syntax: Syntax): Arguments {
  const options = new Set<string>();
  const operands: (string | undefined)[] = [];
  const result = (rest: Words, whole = true) => ({
    options,
    operands: [...operands, ...rest],
    whole,
  });
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    if (word === "--") return result(words.slice(index + 1));
    // An expansion may turn out to be an option.
    if (word === undefined) return result([], false);
    if (!/^-./.test(word)) {
      if (syntax.wraps) return result(words.slice(index));
      operands.push(word);
    } else if (word.startsWith("--")) {
      const [name = word] = word.split("=", 1);
      options.add(name);
      if (word.endsWith("=")) return result([], false);
      if (name !== word || lists(syntax.switches, name)) continue;
      if (!lists(syntax.valued, name)) return result([], false);
      index++;
    } else if (!/^-\d+$/.test(word)) {
      for (let at = 1; at < word.length; at++) {
        const name = `-${word.charAt(at)}`;
        options.add(name);
        if (lists(syntax.switches, name)) continue;
        if (!lists(syntax.valued, name)) return result([], false);
        if (at === word.length - 1) index++;
        break;
      }
    }
  }
  return result([]);
}
