import { DraftwireError } from "@draftwire/core";
import { requireKey } from "@draftwire/core/plugin";
import { connection, type TeamsConfig } from "./config.ts";

export interface ConnectorRequest {
  method: "POST" | "PUT" | "DELETE";
  url: string;
  /** JSON. */
  body?: string;
  signal: AbortSignal;
  /** The bot that makes the call. */
  appId?: string;
}

export interface ConnectorResponse {
  status: number;
  body: string;
  retryAfter?: string;
}

/** One signed request to the Bot Connector, never repeated. It resolves whatever the status. */
export interface Transport {
  serviceUrl?: string;
  request(request: ConnectorRequest): Promise<ConnectorResponse>;
}

/** What is used of botbuilder's `CloudAdapter`. */
export interface TeamsAdapter {
  readonly ConnectorClientKey: symbol;
  continueConversationAsync(
    appId: string,
    reference: object,
    logic: (context: { turnState: Map<unknown, unknown> }) => Promise<void>,
  ): Promise<void>;
}

/** What is used of the Teams SDK's API client, `app.api`. */
export interface TeamsApi {
  readonly serviceUrl: string;
  readonly http: {
    request(config: object): Promise<{ status: number; data: unknown; headers: object }>;
  };
}

interface Connector {
  client: { pipeline: { removePolicy(policy: { name: string }): unknown } };
  sendRequest(request: object): Promise<{
    status: number;
    bodyAsText?: string | null;
    headers: { get(name: string): string | undefined };
  }>;
}

const JSON_TYPE = { "content-type": "application/json; charset=utf-8" };
const LOOPBACK = /^https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\])(?:[:/]|$)/;

export const apiTransport = (api: TeamsApi): Transport => ({
  serviceUrl: api.serviceUrl,
  async request({ method, url, body, signal }) {
    const raw = { responseType: "text", validateStatus: null, headers: { ...JSON_TYPE } };
    const { status, data, headers } = await api.http.request({
      ...raw,
      method,
      url,
      signal,
      data: body,
    });
    const retryAfter = "retry-after" in headers ? String(headers["retry-after"]) : undefined;
    return { status, body: typeof data === "string" ? data : "", retryAfter };
  },
});

/** A connector of our own with the adapter's credentials, so that the host's keep their retries. */
async function openConnector(
  adapter: TeamsAdapter,
  appId: string,
  url: string,
): Promise<Connector> {
  let connector: Connector | undefined;
  const reference = {
    channelId: "msteams",
    serviceUrl: new URL(url).origin,
    conversation: { id: "" },
  };
  await adapter.continueConversationAsync(appId, reference, async ({ turnState }) => {
    connector = turnState.get(adapter.ConnectorClientKey) as Connector | undefined;
  });
  if (!connector) throw new Error("the adapter's middleware did not let a proactive turn through");
  // botbuilder ignores its own retry options, and a repeated POST is a repeated message.
  connector.client.pipeline.removePolicy({ name: "defaultRetryPolicy" });
  return connector;
}

/** Raw requests, since botbuilder's serializer strips the fields of the stream's entity. */
export function adapterTransport(adapter: TeamsAdapter): Transport {
  const connectors = new Map<string, Connector>();
  const pipeline = import("@azure/core-rest-pipeline");
  return {
    async request({ method, url, body, signal, appId = "" }) {
      const { createHttpHeaders, createPipelineRequest } = await pipeline;
      const connector =
        connectors.get(appId) ??
        (await openConnector(adapter, appId, url).catch((cause: unknown) => {
          const reason = cause instanceof Error ? cause.message : String(cause);
          const hint = "check channels.msteams.appId";
          throw new DraftwireError(
            "config",
            `cannot connect as app "${appId}" (${hint}): ${reason}`,
          );
        }));
      connectors.set(appId, connector);
      const { status, bodyAsText, headers } = await connector.sendRequest(
        createPipelineRequest({
          method,
          url,
          body,
          headers: createHttpHeaders(JSON_TYPE),
          abortSignal: signal,
          allowInsecureConnection: url.startsWith("http:"),
        }),
      );
      return { status, body: bodyAsText ?? "", retryAfter: headers.get("retry-after") };
    },
  };
}

/** A connector on this machine may be used without credentials. */
export function configTransport({
  appId,
  appPassword,
  tenantId,
  serviceUrl = "",
}: TeamsConfig): Transport {
  const credentials =
    !appId && LOOPBACK.test(serviceUrl)
      ? {}
      : {
          MicrosoftAppId: requireKey(appId, "channels.msteams.appId", connection.appId.env),
          MicrosoftAppPassword: requireKey(
            appPassword,
            "channels.msteams.appPassword",
            connection.appPassword.env,
          ),
          MicrosoftAppTenantId: tenantId,
          MicrosoftAppType: tenantId ? "SingleTenant" : "MultiTenant",
        };
  let transport: Promise<Transport> | undefined;
  const open = async (): Promise<Transport> => {
    const sdk = await import("botbuilder").catch(() => {
      throw new DraftwireError("config", "cannot connect from the config: install botbuilder");
    });
    const factory = new sdk.ConfigurationServiceClientCredentialFactory(credentials);
    const { MicrosoftAppTenantId } = credentials;
    const auth = new sdk.ConfigurationBotFrameworkAuthentication({ MicrosoftAppTenantId }, factory);
    return adapterTransport(new sdk.CloudAdapter(auth));
  };
  return {
    request: async (request) => (await (transport ??= open())).request({ ...request, appId }),
  };
}
