const ID_KEYS = ["id", "to", "thread", "replyTo"];

/** SDKs and JSON give ids as numbers. One past 2^53 has lost digits, so it is left to be refused. */
export function withStringIds<Fields extends object>(fields: Fields): Fields {
  const numbers = Object.entries(fields ?? {}).filter(
    ([key, value]) =>
      ID_KEYS.includes(key) && (Number.isSafeInteger(value) || typeof value === "bigint"),
  );
  return { ...fields, ...Object.fromEntries(numbers.map(([key, value]) => [key, String(value)])) };
}
