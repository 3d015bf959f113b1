import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createRedactor, createSecretFilter } from "../../src/filter/index.ts";
import { cut, everyCut, filtered, MASK } from "./stream.ts";

// Built from parts, so that no scanner takes this file for a leak.
const random = (length) => "q7Zk2Lm9Xw4Rb8Tn".repeat(20).slice(0, length);
const GITHUB = `ghp_${random(36)}`;
const pem = (edge) => `-----${edge} RSA PRIVATE KEY-----`;

function expectAlways(input, expected, options) {
  expect(createRedactor(options).mask(input)).toBe(expected);
  for (const deltas of everyCut(input))
    expect(filtered(deltas, options).text, JSON.stringify(deltas)).toBe(expected);
}

describe("well-known credentials", () => {
  it.each([
    `sk-${random(48)}`,
    `sk-proj-${random(20)}_${random(60)}`,
    `sk-ant-api03-${random(90)}`,
    `sk_live_${random(24)}`,
    GITHUB,
    `github_pat_${random(22)}_${random(59)}`,
    `glpat-${random(20)}`,
    `xoxb-1234567890-1234567890-${random(24)}`,
    `AKIA${random(16).toUpperCase()}`,
    `AIza${random(35)}`,
    `npm_${random(36)}`,
    `hf_${random(34)}`,
    `123456789:AA${random(33)}`,
    `M${random(23)}.${random(6)}.${random(38)}`,
    `eyJ${random(30)}.eyJ${random(300)}.${random(43)}`,
    `${pem("BEGIN")}\n${`${random(64)}\n`.repeat(25)}q7Zk==\n${pem("END")}`,
    `${pem("BEGIN")}\\n${random(64)}\\n${random(20)}\\n${pem("END")}`,
  ])("masks %s", (secret) => expectAlways(`Use "${secret}". Then go.`, `Use "${MASK}". Then go.`));

  it.each([
    [`AWS_SECRET_ACCESS_KEY="${random(40)}"`, `AWS_SECRET_ACCESS_KEY="${MASK}"`],
    [`Authorization: Bearer ${random(30)}.`, `Authorization: Bearer ${MASK}.`],
    ["postgres://app:s3cr3tPw@db.example/x", `postgres://app:${MASK}@db.example/x`],
    [`https://t.example/bot123456789:AA${random(33)}/getMe`, `https://t.example/bot${MASK}/getMe`],
    [`\`\`\`\nTOKEN=${GITHUB}\n\`\`\``, `\`\`\`\nTOKEN=${MASK}\n\`\`\``],
    [`"a\\n${GITHUB}"`, `"a\\n${MASK}"`],
    [`${GITHUB} ${GITHUB}`, `${MASK} ${MASK}`],
  ])("keeps the words around the secret in %j", (input, expected) => expectAlways(input, expected));

  it.each([
    "A risk-averse-and-rather-long-hyphenated-name and sk-fading-circle-container-large",
    "commit 3f786850e387550fdab836ed7e6dc881de23001b, id 123e4567-e89b-12d3-a456-426614174000",
    "postgres://user:password@localhost:5432/db and https://example.org:8443/a@b",
    "http://localhost:3000?to=ann@e.example docker://node:20-alpine@sha256:ab sk-ant-your-api-key-goes-here",
    "Bearer your-256-bit-secret-here",
    "Authorization: Bearer YOUR_ACCESS_TOKEN_GOES_HERE or Bearer ${token}",
    "const password = process.env.PASSWORD; api_key = get_key(); npm_config_registry",
    "MyApplicationNamespaceName.Models.CustomerOrderRepositoryFactoryProvider",
    `A key file starts with ${pem("BEGIN")} and ends with a like line.`,
    "100% &amp; 5%25 C:\\Users\\me \\* &unknown; &#65 50%",
  ])("leaves %j alone", (text) => expectAlways(text, text));
});

describe("a secret in disguise", () => {
  it.each([
    GITHUB.replace("_", "\\_"),
    GITHUB.replace("_", "&lowbar;"),
    GITHUB.replace("g", "&#103;").replace("Z", "&#x5a;"),
    GITHUB.replace("_", "%5F"),
    GITHUB.replace(/./g, (letter) => `%${letter.charCodeAt(0).toString(16)}`),
  ])("%s", (secret) =>
    expectAlways(
      `[a](https://e.example/?k%3D${secret}) b`,
      `[a](https://e.example/?k%3D${MASK}) b`,
    ),
  );

  it("split by control text", () => {
    const input = `${GITHUB.slice(0, 9)}<think>x</think>${GITHUB.slice(9)}`;
    expect(filtered(cut(input, [3])).text).toBe(MASK);
  });

  it("in reasoning", () => {
    expect(filtered(cut(`<think>try ${GITHUB}</think>`, [2])).reasoning).toBe(`try ${MASK}`);
    const filter = createSecretFilter(createRedactor());
    const shown = cut(`NO_REPLY\r\n${GITHUB}`, [1]).map((delta) => filter.push(delta));
    expect(shown.join("") + filter.end()).toBe(`NO_REPLY\n${MASK}`);
  });
});

describe("configured secrets and patterns", () => {
  it.each([
    [
      { secrets: ["p@ss(w)ord+é%41"] },
      "xp@ss(w)ord+é%41y p%40ss(w)ord%2B%C3%A9%2541",
      `x${MASK}y ${MASK}`,
    ],
    [{ secrets: [`42:${random(24)}`] }, `half ${random(24)}!`, `half ${MASK}!`],
    [{ secrets: ["", "test"] }, "a test", "a test"],
    [{ secrets: [GITHUB.slice(0, 12)] }, GITHUB, MASK],
    [
      { patterns: ["demo-key-[A-Za-z]{24}"] },
      `a demo-key-${"Q".repeat(24)} is demo-key-Q`,
      `a ${MASK} is demo-key-Q`,
    ],
    [{ patterns: ["(?<=pin: )\\d+"] }, "pin: 1234, bin: 1234", `pin: ${MASK}, bin: 1234`],
    [{ patterns: ["\\b\\w+(?=@corp\\b)"] }, "ann@corp bob@corps", `${MASK}@corp bob@corps`],
    [{ patterns: ["(['\"])k\\w+\\1"] }, `'key' "kin'`, `${MASK} "kin'`],
    [{ patterns: ["^id \\d+$"] }, "id 1\nid 2 x\nan id 3", `${MASK}\nid 2 x\nan id 3`],
    [{ patterns: ["BEGIN[^]*?END"] }, "a BEGIN\nb\nEND c END", `a ${MASK} c END`],
    [{ patterns: ["t-(?:[a-z]+-?)+"] }, `t-${"ab".repeat(40)}!`, `${MASK}!`],
    [{ patterns: ["x*"] }, "axxb", `a${MASK}b`],
    [{ patterns: ["\\p{Script=Han}{2}"] }, "a 秘密 b", `a ${MASK} b`],
  ])("%j", (options, input, expected) => expectAlways(input, expected, options));

  it("uses the host's word for the mask", () => {
    expect(createRedactor({ replacement: "(geheim)" }).mask(GITHUB)).toBe("(geheim)");
  });

  it("masks a stream as it masks the whole text", () => {
    const pattern = fc.constantFrom(
      "ab+c",
      "a(?:b|bc)d?",
      "\\bab\\b",
      "a(?!b)",
      "(?<!a)bc",
      "a.{2,4}d",
      "(a|b)\\1c",
      "b[^ ]*",
      "%4",
      "a(?=b(?!c))",
    );
    const piece = fc.constantFrom(
      "a",
      "b",
      "c",
      "d",
      " ",
      "\n",
      "%61",
      "%",
      "4",
      "&#98;",
      "&",
      "\\",
      "\\&",
      "😀",
      "abcdabcd",
      "\\n",
      "ghp_",
      "ghp\\_",
      random(20),
    );
    const sizes = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1 });
    fc.assert(
      fc.property(
        fc.array(pattern, { maxLength: 2 }),
        fc.array(piece, { maxLength: 14 }),
        sizes,
        (patterns, pieces, lengths) => {
          const redactor = createRedactor({ patterns, secrets: ["abcdabcd"] });
          const filter = createSecretFilter(redactor);
          const shown = cut(pieces.join(""), lengths).map((delta) => filter.push(delta));
          expect(shown.join("") + filter.end()).toBe(redactor.mask(pieces.join("")).toWellFormed());
        },
      ),
      { seed: 5, numRuns: 3000 },
    );
  });
});
