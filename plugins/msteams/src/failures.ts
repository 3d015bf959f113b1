import { DraftwireError } from "@draftwire/core";
import {
  type Failure,
  type FailureKind,
  httpFailure,
  networkFailure,
} from "@draftwire/core/plugin";
import type { ConnectorResponse } from "./transport.ts";

export interface ConnectorError {
  code?: string;
  message?: string;
}

/** Any other 403 refuses only the call that got it. */
const CHAT_CLOSED =
  /^(?:Conversation(?:NotFound|BlockedByUser)|Bot(?:DisabledByAdmin|NotInConversationRoster)|ForbiddenOperationException|InvalidBotApiHost)$/;

function kindOf(status: number, { code, message = "" }: ConnectorError): FailureKind | undefined {
  // Six causes share this code, and only the wording tells them apart.
  if (code === "ContentStreamNotAllowed") {
    if (/cancel/i.test(message)) return "stopped";
    return /too large/i.test(message) ? "too-long" : "refused";
  }
  if (code === "ActivityNotFoundInConversation") return "gone";
  if (code !== undefined && CHAT_CLOSED.test(code)) return "fatal";
  if (status === 412) return "transient";
  return status === 400 && /text ?format|markdown/i.test(message) ? "markup" : undefined;
}

export function responseFailure(response: ConnectorResponse, error: ConnectorError = {}): Failure {
  const { status, retryAfter } = response;
  const message = [`HTTP ${status}`, error.code, error.message].filter(Boolean).join(": ");
  const kind = kindOf(status, error);
  return kind ? { kind, message } : httpFailure(status, message, retryAfter);
}

/** For a request that got no answer. One that could not be signed was never sent. */
export function classify(error: unknown): Failure {
  if (error instanceof DraftwireError) return { kind: "fatal", message: error.message };
  if (!(error instanceof Error && "errorCode" in error)) return networkFailure(error);
  const wrongCredentials = /^(?:invalid|unauthorized)_/.test(String(error.errorCode));
  return { kind: wrongCredentials ? "fatal" : "transient", message: error.message };
}
