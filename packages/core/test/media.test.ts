import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { withUploads } from "./media-uploads.ts";

const SECRET = `ghp_${"a1B2".repeat(9)}`;
const KIB_IN_MIB = 1 / 1024;

async function attach(mediaUrl, config = {}, facts = {}) {
  const { run, texts, files } = withUploads({ config, facts });
  const receipt = await run(["Before.", { type: "media", mediaUrl, text: "Caption." }, "After."]);
  expect(texts().filter((text) => /^\w+\.$/.test(text))).toEqual(["Before.", "Caption.", "After."]);
  expect(files.length + receipt.failedMedia.length).toBe(1);
  return { file: files[0], reason: receipt.failedMedia[0]?.reason, receipt, texts: texts() };
}

describe("a local file", () => {
  let home, root;
  beforeAll(async () => {
    home = await mkdtemp(join(tmpdir(), "draftwire-media-"));
    root = join(home, "out");
    await Promise.all([mkdir(root), mkdir(`${root}-private`)]);
    for (const name of ["out/chart.png", "out/..dots", "out/50%20.txt", "out-private/key", "key"])
      await writeFile(join(home, name), name);
    await writeFile(join(root, "big.bin"), Buffer.alloc(1025));
    await symlink(join(home, "key"), join(root, "link"));
    await symlink(home, join(root, "up"));
    await symlink(root, join(home, "alias"));
    execFileSync("mkfifo", [join(root, "pipe")]);
  });
  afterAll(() => rm(home, { recursive: true }));

  test("is refused by default, with a note that names no folder", async () => {
    const { reason, texts } = await attach(join(root, "chart.png"));
    expect(reason).toContain("mediaRoots");
    expect(texts).toContain("Could not attach chart.png");
  });

  test("under a root is read by path, file URL or relative name", async () => {
    const path = join(root, "chart.png");
    for (const location of [path, pathToFileURL(path).href, "chart.png"]) {
      const { file } = await attach(location, { mediaRoots: [join(home, "alias")] });
      expect(file).toMatchObject({ name: "chart.png", kind: "image", text: "out/chart.png" });
    }
  });

  test.each(["..dots", "50%20.txt"])("named %s keeps its name", async (name) => {
    expect((await attach(join(root, name), { mediaRoots: [root] })).file.name).toBe(name);
  });

  test.each(["../key", "../out-private/key", "link", "up/key", "missing", "nul\0"])(
    "at %j is refused, in words that do not tell whether it exists",
    async (path) => {
      const { reason } = await attach(`${root}/${path}`, { mediaRoots: [root] });
      expect(reason).toBe("no such file under mediaRoots");
    },
  );

  test.each([
    ["pipe", "not a regular file"],
    [".", "not a regular file"],
    ["big.bin", "larger than 1024 bytes"],
  ])("such as %s is refused: %s", async (name, reason) => {
    const config = { mediaRoots: [root], mediaMaxMb: KIB_IN_MIB };
    expect((await attach(join(root, name), config)).reason).toContain(reason);
  });
});

describe("a download", () => {
  const allowed = { media: { allowAddresses: ["127.0.0.1"], timeoutMs: 5000 } };
  const servers = [];
  let front, back;
  let reachedBack = 0;
  const listen = async (host, handle) => {
    const server = createServer(handle).listen(0, host);
    servers.push(server);
    await once(server, "listening");
    return `http://${host}:${server.address().port}`;
  };
  const ROUTES = {
    "/to-back": (reply) => reply.writeHead(302, { location: `${back}/a` }).end(),
    "/to-photo": (reply) => reply.writeHead(302, { location: "/photo" }).end(),
    "/loop": (reply) => reply.writeHead(302, { location: "/loop" }).end(),
    "/missing": (reply) => reply.writeHead(404).end("x".repeat(5000)),
    "/endless": (reply) => reply.write(Buffer.alloc(5000)),
    "/packed": (reply) =>
      reply.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync(Buffer.alloc(100_000))),
    "/stalled": (reply) => reply.write("a"),
  };
  beforeAll(async () => {
    back = await listen("127.0.0.2", (_, reply) => reply.end(String(++reachedBack)));
    front = await listen("127.0.0.1", ({ url }, reply) => {
      const route = ROUTES[url.split("?")[0]];
      if (route) route(reply);
      else reply.writeHead(200, { "content-type": "image/jpeg" }).end("pixels");
    });
  });
  afterAll(() => servers.forEach((server) => server.close().closeAllConnections()));

  test.each(["127.0.0.1", "localhost", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"])(
    "from %s is refused by default",
    async (host) => {
      const { reason } = await attach(`${front.replace("127.0.0.1", host)}/photo`);
      expect(reason).toMatch(/private or reserved address.*media\.allowAddresses/);
    },
  );

  test("follows a redirect, but not to an address that is not allowed", async () => {
    const { file } = await attach(`${front}/to-photo`, allowed);
    expect(file).toMatchObject({ name: "to-photo.jpg", kind: "image", text: "pixels" });
    expect((await attach(`${front}/to-back`, allowed)).reason).toContain("private or reserved");
    expect(reachedBack).toBe(0);
    const both = { media: { allowAddresses: ["127.0.0.0/30"] } };
    expect((await attach(`${front}/to-back`, both)).file.text).toBe("1");
  });

  test.each([
    ["/loop", "redirect"],
    ["/missing", "answered 404"],
    ["/endless", "larger than 1024 bytes"],
    ["/packed", "larger than 1024 bytes"],
  ])("of %s fails (%s), and its query is told to nobody", async (path, reason) => {
    const config = { ...allowed, mediaMaxMb: KIB_IN_MIB };
    const outcome = await attach(`${front}${path}?sig=hush`, config);
    expect(outcome.reason).toContain(reason);
    expect(JSON.stringify(outcome)).not.toContain("hush");
  });

  test("has a time limit", async () => {
    const config = { media: { ...allowed.media, timeoutMs: 200 } };
    expect((await attach(`${front}/stalled`, config)).reason).toContain("longer than 200 ms");
  });

  test("is named as a person would read it", async () => {
    const { file } = await attach(`${front}/${encodeURIComponent("报告 é.jpg")}?v=1`, allowed);
    expect(file.name).toBe("报告 é.jpg");
  });

  test("whose URL holds a secret is never made", async () => {
    const outcome = await attach(`${front}/${SECRET}`, allowed);
    expect(outcome.reason).toBe("its URL holds a secret");
    expect(JSON.stringify(outcome)).not.toContain(SECRET);
  });

  test("is left to a platform that fetches URLs, unless private addresses are allowed", async () => {
    const facts = { media: { byUrl: true } };
    expect((await attach(`${front}/a`, {}, facts)).file.url).toBe(`${front}/a`);
    expect((await attach(`${front}/a`, allowed, facts)).file.text).toBe("pixels");
  });
});

describe("a data: URL", () => {
  test.each(["text/plain", "application/json"])("of %s is masked", async (type) => {
    const { file } = await attach(`data:${type};base64,${btoa(`"${SECRET}"`)}`);
    expect(file.text).toBe('"‹redacted›"');
  });

  test("with no secret keeps its bytes, whatever its encoding", async () => {
    const { file } = await attach("data:text/csv,%EF%BB%BFcaf%E9");
    expect([...file.bytes]).toEqual([0xef, 0xbb, 0xbf, 0x63, 0x61, 0x66, 0xe9]);
  });

  test("that is too large or malformed is refused without being quoted", async () => {
    const large = await attach(`data:,${"a".repeat(9000)}`, {}, { media: { maxBytes: 10 } });
    expect(large.reason).toBe("it is larger than 10 bytes");
    expect((await attach("data:image/png;base64,@@@")).reason).toBe("it is not a valid data: URL");
  });
});
