import {
  CloudAdapter,
  ConfigurationBotFrameworkAuthentication,
  ConfigurationServiceClientCredentialFactory,
} from "botbuilder";
import OpenAI from "openai";
import { createBot } from "./bot.ts";

const { MSTEAMS_APP_ID, MSTEAMS_APP_PASSWORD, MSTEAMS_TENANT_ID, PORT = "3978" } = process.env;
// Without an app id, botbuilder would take requests from anyone.
if (!MSTEAMS_APP_ID || !MSTEAMS_APP_PASSWORD || !MSTEAMS_TENANT_ID) {
  throw new Error("set MSTEAMS_APP_ID, MSTEAMS_APP_PASSWORD and MSTEAMS_TENANT_ID");
}

const credentials = new ConfigurationServiceClientCredentialFactory({
  MicrosoftAppType: "SingleTenant",
  MicrosoftAppId: MSTEAMS_APP_ID,
  MicrosoftAppPassword: MSTEAMS_APP_PASSWORD,
  MicrosoftAppTenantId: MSTEAMS_TENANT_ID,
});
const adapter = new CloudAdapter(new ConfigurationBotFrameworkAuthentication({}, credentials));
const { app, wire } = createBot(adapter, new OpenAI(), process.env.OPENAI_MODEL ?? "gpt-5");

const server = app.listen(Number(PORT), () => console.log(`Listening on port ${PORT}`));
process.once("SIGINT", () => server.close(() => void wire.close()));
