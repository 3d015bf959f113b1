import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadConfig } from "@draftwire/core/node";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { channels, jsonLines, open } from "./open.ts";

// The test runner's NODE_ENV would leave a development build in dist.
execFileSync("npx", ["vite", "build"], {
  cwd: join(import.meta.dirname, ".."),
  env: { ...process.env, NODE_ENV: "production" },
});
const playground = await open();
const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});
afterAll(() => Promise.all([browser.close(), playground.close()]));

const LABELS = channels.map(({ plugin }) => plugin.label);
const settled = (page) => page.locator("main[aria-busy=false]").waitFor();
const pane = (page, name) => page.getByRole("region", { name, exact: true });
const eventually = (read) => expect.poll(read, { timeout: 20_000 });

/** With reduced motion, a run opens at its end. */
async function visit(options = {}, { url } = playground) {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    reducedMotion: "reduce",
    ...options,
  });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()),
  );
  page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  await settled(page);
  return page;
}

async function showAll(page) {
  for (const name of LABELS) await page.getByRole("checkbox", { name }).check();
  await settled(page);
}

test("a turn plays by itself, from progress lines to the answer", async () => {
  const page = await visit({ reducedMotion: "no-preference" });
  const telegram = pane(page, "Telegram");
  await telegram.getByText("run tests").waitFor();
  await page.getByRole("radio", { name: "20×" }).check();
  await page.getByRole("button", { name: "Replay" }).waitFor();
  expect(await telegram.innerText()).toMatch(/The retry test is fixed.*notified.*Delivered/s);
  expect(await telegram.innerText()).not.toContain("run tests");
});

test("the timeline goes back to any moment, with the calls made by then", async () => {
  const page = await visit();
  await showAll(page);
  const rows = page.getByRole("group", { name: "Platform calls" }).getByRole("row");
  const atEnd = await rows.count();
  await page.getByLabel("Position").fill("7000");
  expect(await rows.count()).toBeLessThan(atEnd);
  expect(await rows.filter({ hasText: "sendMessage" }).innerText()).toMatch(/Telegram.*\d+\/\d+/s);
  expect(await pane(page, "Discord").innerText()).toMatch(/Web Search.*silent/s);
  expect(await pane(page, "Microsoft Teams").innerText()).toContain("native stream");
  expect(await pane(page, "Signal").getByRole("img", { name: "Typing" }).count()).toBe(1);
});

test("a model's text stays text on every channel", async () => {
  const page = await visit();
  await showAll(page);
  await page.getByRole("radio", { name: "Your own" }).check();
  await page
    .getByLabel("Markdown or a recording")
    .fill(
      '**Bold** <img src=x onerror="document.title=1"> <script>document.title=1</script> [link](javascript:document.title=1) end',
    );
  for (const name of LABELS) {
    const answer = pane(page, name).getByRole("article").filter({ hasText: "end" });
    expect(await answer.innerText(), name).toContain("<script>document.title=1</script>");
    expect(await answer.locator(".text :is(b, strong)").innerText(), name).toBe("Bold");
    expect(await answer.locator("img, script, [href]").count(), name).toBe(0);
  }
  expect(await page.title()).toBe("Draftwire playground");
});

test("a dropped recording plays, and a broken one says where", async () => {
  const page = await visit();
  const drop = (text) =>
    page.evaluate((content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], "turn.jsonl"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, text);
  await drop(`\ufeff${jsonLines({ type: "text_delta", text: "From a file" })}\r\n`);
  await pane(page, "Slack").getByText("From a file").waitFor();
  expect(await page.getByLabel("Format").innerText()).toContain("Detected: events");
  await drop(jsonLines({ type: "message_end" }, { type: "oops" }));
  expect(await page.getByRole("alert").innerText()).toContain("line 2");
});

test("the form starts from the config, shows errors in place, and copies a config that loads", async () => {
  const own = await open({
    config: { channels: { discord: { token: "a-private-value", textChunkLimit: 900 } } },
  });
  onTestFinished(() => own.close());
  const page = await visit({ permissions: ["clipboard-read", "clipboard-write"] }, own);
  async function enter(key, text) {
    await page.getByLabel(`streaming.progress.${key}`, { exact: true }).fill(text);
    await page.keyboard.press("Enter");
    await settled(page);
  }
  await page.getByText("Progress draft").click();
  await enter("maxLines", "many");
  expect(await page.locator(".field:has([aria-invalid=true]) .problem").innerText()).toContain(
    "number",
  );
  await enter("maxLines", "6");
  await enter("label", 'On "it" ${NOW}');
  await page.getByLabel("Position").fill("7000");
  expect(await pane(page, "Discord").innerText()).toContain('On "it" ${NOW}');

  await page.getByRole("button", { name: "Copy" }).click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  const folder = mkdtempSync(join(tmpdir(), "playground-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(
    join(folder, "copied.json5"),
    await page.evaluate(() => navigator.clipboard.readText()),
  );
  expect(loadConfig(join(folder, "copied.json5"), { env: {} })).toEqual({
    channels: {
      discord: {
        textChunkLimit: 900,
        streaming: { progress: { maxLines: 6, label: 'On "it" ${NOW}' } },
      },
    },
  });
});

test("the keyboard alone picks a turn, switches a fault on and steps through the calls", async () => {
  const page = await visit();
  async function tabTo(target) {
    for (let presses = 0; presses < 80; presses++) {
      await page.keyboard.press("Tab");
      if (await target.evaluate((element) => element === document.activeElement)) return;
    }
    throw new Error(`Tab does not reach ${target}`);
  }
  await tabTo(page.getByRole("radio", { name: "Tool-heavy" }));
  await page.keyboard.press("ArrowRight");
  await pane(page, "Telegram").getByText("48,210 orders").waitFor();
  await tabTo(page.getByRole("button", { name: "Previous call" }));
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  expect(await page.getByText("Working", { exact: true }).count()).toBeGreaterThan(0);
  await tabTo(page.getByRole("switch", { name: "429" }));
  await page.keyboard.press("Space");
  await eventually(() => page.getByText(/^rate-limited/).count()).toBe(3);
});

test("a phone's width holds the page", async () => {
  const page = await visit({ viewport: { width: 360, height: 740 } });
  await showAll(page);
  await page.getByRole("radio", { name: "Long code answer" }).check();
  await settled(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect((await pane(page, "Telegram").boundingBox()).width).toBeGreaterThan(280);
});

test("the theme follows the system until it is switched", async () => {
  const page = await visit({ colorScheme: "dark" });
  const red = () =>
    page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
  expect(await red()).toBeLessThan(50);
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  expect(await red()).toBeGreaterThan(200);
});

test("the page says so when the server has gone", async () => {
  const own = await open();
  const page = await visit({}, own);
  await own.close();
  await page.getByRole("radio", { name: "Approval" }).check();
  expect(await page.getByRole("alert").innerText()).toContain("does not answer");
});
