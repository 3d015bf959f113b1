import type { Catalog, Refused, Run, RunRequest } from "../protocol.ts";

const UNREACHABLE: Refused = {
  problems: [
    { where: "", message: "The playground's server does not answer. Start it again, then reload." },
  ],
};

const ask = <T>(path: string, init?: RequestInit): Promise<T | Refused> =>
  fetch(path, init)
    .then((response) => response.json() as Promise<T | Refused>)
    .catch(() => UNREACHABLE);

export const fetchCatalog = () => ask<Catalog>("/api/catalog");

export const fetchRun = (request: RunRequest, signal: AbortSignal) =>
  ask<Run>("/api/run", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(request),
    signal,
  });
