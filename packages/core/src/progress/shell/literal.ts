const NAME = String.raw`[\w.-]{0,40}(?:pass(?:word|wd|phrase)?|pwd|secret|token|key|auth|credentials?)(?:[_-][\w-]{0,40})?`;
const VALUE = String.raw`(?:"[^"]*"|'[^']*'|\\.|[^\s"';&|])+`;

/** In each, the first group introduces a secret and the rest of the match is the secret. */
const PLACES = [
  String.raw`((?:authorization|cookie|x-[\w-]{0,30}(?:key|token)): ?)[^"'\n]+`,
  String.raw`("${NAME}\\?" ?: ?)\\?"[^"]*"`,
  String.raw`((?<![\w.-])${NAME}=|(?<!\S)--?${NAME} +)${VALUE}`,
  String.raw`((?<!\S)(?:-u|--user)[ =]?["']?[^\s:]{1,64}:)[^\s"']+`,
  String.raw`(\b(?:(?:mysql\w*|mariadb|sshpass|login)\b[^\n;&|]{0,200}? -p|redis-cli\b[^\n;&|]{0,200}? -a) ?)${VALUE}`,
].map((source) => new RegExp(source, "gi"));

/** The command as it was written, less the values that their names or options mark as secret. */
export const withoutPasswords = (command: string, replacement: string): string =>
  PLACES.reduce(
    (text, place) => text.replace(place, (_, start: string) => start + replacement),
    command,
  );
