import { type Figure, number } from "./figures.ts";

const WIDTH = 760;
const LEFT = 290;
const RIGHT = WIDTH - 70;
const TOP = 56;
const LINE = 24;
const DECADES = [1, 10, 100, 1000];

const STYLE = `text{font:13px system-ui,sans-serif;fill:#1f2328}.grid{stroke:#d1d9e0}
.met{fill:#2f81f7}.missed{fill:#d4a72c}.mark{stroke:#1f2328}`;

/** The scale is logarithmic, and stops at both ends. */
function xOf(ratio: number): number {
  const share = Math.log10(ratio) / (DECADES.length - 1);
  return Math.round(LEFT + (RIGHT - LEFT) * Math.min(1, Math.max(0, share)));
}

/** One bar for each ratio to a peer, with its spread and its target. */
export function chartOf(figures: readonly Figure[]): string {
  const bars = figures.flatMap(({ ratio, leastRatio, ...rest }) =>
    ratio && leastRatio ? { ratio, leastRatio, ...rest } : [],
  );
  const bottom = TOP + bars.length * LINE;
  const grid = DECADES.map((decade) => {
    const x = xOf(decade);
    return `<path class="grid" d="M${x} ${TOP - 4}V${bottom}"/>
<text x="${x}" y="${bottom + 18}" text-anchor="middle">${number(decade)}x</text>`;
  });
  const lines = bars.map(({ work, other, ratio, leastRatio, met }, index) => {
    const y = TOP + index * LINE;
    const peer = other.replace(/ \d.*/, "");
    const end = Math.max(xOf(ratio.most), xOf(leastRatio));
    return `<text x="${LEFT - 8}" y="${y + 13}" text-anchor="end">${work} (${peer})</text>
<rect class="${met ? "met" : "missed"}" x="${LEFT}" y="${y}" width="${xOf(ratio.median) - LEFT}" height="16"/>
<path class="mark" d="M${xOf(ratio.least)} ${y + 8}H${xOf(ratio.most)}"/>
<path class="mark" stroke-width="2" d="M${xOf(leastRatio)} ${y - 2}v20"/>
<text x="${end + 6}" y="${y + 13}">${number(ratio.median)}x</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 32}" role="img">
<title>How many times better Draftwire does than each peer</title>
<style>${STYLE}</style>
<rect width="100%" height="100%" rx="6" fill="#fff"/>
<text x="16" y="22" style="font-weight:600">Times better than the peer</text>
<text x="16" y="40">The upright mark is the target and the thin line the spread. Yellow misses its target.</text>
${[...grid, ...lines].join("\n")}
</svg>
`;
}
