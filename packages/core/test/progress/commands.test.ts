import { renderProgress } from "@draftwire/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bash, stage } from "./stage.ts";

const line = (command, options = {}) =>
  renderProgress([bash(command)], { label: false, maxLineChars: 300, ...options });

it.each([
  ["npm test", "run tests"],
  ["cd app && pnpm install && pnpm run build", "install dependencies → build"],
  ["pnpm --filter core exec vitest run test/a.test.ts", "run tests in test/a.test.ts"],
  ["CI=1 python3 -m pytest -q -k slow tests/", "run tests in tests/"],
  ["npm run deploy:prod", "run npm run"],
  ["git -C repo commit -m 'Fix it' && git push origin main", "commit changes → push changes"],
  ["git checkout -b topic", "run git checkout"],
  ["git clone https://ann:pw@git.example/a/b.git", "clone a repository from git.example"],
  ["grep -rn 'needle' src test | head -20", "search text in src, test"],
  ["rg --files src", "find files in src"],
  ["find . -name '*.ts'", "find files in ."],
  ["sed -n '1,80p' README.md", "show README.md"],
  ["sed -i 's/a/b/' a.txt", "edit a.txt"],
  ["tail -n 50 a.log b.log c.log", "show a.log, b.log +1 more"],
  ["cat > notes.md <<'EOF'\nrm x\nEOF", "write to notes.md"],
  ["sudo -u www timeout 5 rm -rf build/", "remove build/"],
  ["curl -sSL -H 'Accept: x' https://api.example/v1/items?page=2 | jq .", "fetch api.example"],
  ["python -c 'print(1)'", "run inline python code"],
  ["node scripts/seed.js --all", "run node scripts/seed.js"],
  ["for f in *.ts; do wc -l $f; done", "count"],
  ["docker compose up -d", "run docker compose"],
  ["./deploy.sh prod", "run deploy.sh"],
  ["ls; pwd; git diff; git log; make", "list files → run pwd → show git diff +2 more"],
  ["echo hi", "Bash"],
])("%s", (command, explained) => expect(line(command)).toBe(`🛠️ ${explained}`));

it("explains a long command by its start", () => {
  expect(line(`cat > notes.md <<'EOF'\n${"a line\n".repeat(9000)}EOF`)).toBe("🛠️ write to notes.md");
});

/** `PW` marks the password. */
const SPELLINGS = [
  "mysql -u root -pPW db",
  "mysql --password PW",
  "PGPASSWORD=PW psql",
  "TOKEN= PW deploy",
  "export TOKEN=PW; ./run.sh",
  "env A=PW PW",
  "sshpass -p PW ssh host",
  "echo PW | sudo -S ls",
  "echo PW > .env",
  "echo x | PW",
  "printf %s PW | docker login --password-stdin",
  "sudo --password PW ls",
  "curl -u ann:PW https://e.example",
  "curl -H 'X-Key: PW' https://e.example/PW?k=PW#PW",
  "curl --oauth2-bearer https://PW.example https://e.example",
  "curl https://ann:PW@e.example",
  "curl https://PW@e.example",
  "git clone https://PW:x@e.example/r.git",
  "git -c http.extraHeader=PW fetch",
  "git remote add origin https://PW@e.example",
  "git PW",
  "npm config set //e.example/:_authToken PW",
  "npm run PW",
  "npx PW",
  "grep PW .env",
  "grep -e PW -e PW .env",
  "grep -A 3 PW .env",
  "grep --color PW .env",
  "grep $FLAGS PW .env",
  "rg -r PW old a.txt",
  "sed -i s/old/PW/ a.txt",
  "sed -i '' s/old/PW/ a.txt",
  "sed -i .bak s/old/PW/ a.txt",
  "sed -n -e /PW/p a.txt",
  "find . -name PW",
  "cat <<< PW",
  "cat <(echo PW)",
  "cat $(echo PW)",
  "cat <<EOF\nPW\nEOF",
  "cat --key PW a.txt",
  "node app.js PW",
  "node -e PW",
  "python login.py --token PW",
  "python -m PW",
  "pytest --token PW",
  "bash -c 'login PW'",
  "bash -s PW",
  "redis-cli AUTH PW",
  "unknown PW",
  "unknown 'a\nPW",
  "unknown -pab;PW",
  "unknown -pab&PW",
  "unknown -pab|PW",
  "echo ab>PW",
];

describe("with default settings, no line shows a password", () => {
  it.each(SPELLINGS)("%j", (spelling) => {
    const password = fc.tuple(
      fc.constantFrom("", "a/", "a@", "a#", "a:", "-", "a=", "./"),
      fc.constantFrom("", "7", ".x", "/b", "!", "%21", "@b"),
    );
    fc.assert(
      fc.property(password, fc.constantFrom("", "'", '"'), ([before, after], quote) => {
        expect(
          line(spelling.replaceAll("PW", `${quote}${before}swordfish${after}${quote}`)),
        ).not.toContain("swordfish");
      }),
      { seed: 2, numRuns: 150 },
    );
  });

  it.each(["discord", "telegram", "slack", "mattermost"])("in any frame on %s", async (channel) => {
    const { run, frames } = await stage(channel);
    await run([
      ...SPELLINGS.flatMap((spelling, n) => [
        bash(spelling.replaceAll("PW", "swordfish"), `${n}`),
        1500,
      ]),
      "Done.",
    ]);
    expect(frames().join()).toContain("run mysql");
    expect(frames().join()).not.toContain("swordfish");
  });
});

describe("raw detail", () => {
  it.each([
    ["node --check /tmp/app.js", "check js syntax for /tmp/app.js · node --check /tmp/app.js"],
    ["DB_PASSWORD='a b' mysql -pabc", "run mysql · DB_PASSWORD=‹redacted› mysql -p‹redacted›"],
    ["x --api-key abc -u ann:abc", "run x · x --api-key ‹redacted› -u ann:‹redacted›"],
    [
      "curl -H 'Authorization: Basic abc' 'https://a:b@e.example/p?k=1'",
      "fetch e.example · curl -H 'Authorization: ‹redacted›' 'https://e.example/p'",
    ],
  ])("%s", (command, text) =>
    expect(line(command, { toolProgressDetail: "raw" })).toBe(`🛠️ ${text}`),
  );

  it("shows nothing of a command under commandText: status", () => {
    const toolFormatters = { bash: ({ command }) => command };
    expect(
      line("cat a.txt", { toolProgressDetail: "raw", commandText: "status", toolFormatters }),
    ).toBe("🛠️ Bash");
  });
});
