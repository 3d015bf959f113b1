import { z } from "@draftwire/core/plugin";

export const URL_VARIABLE = "SIGNAL_HTTP_URL";

export const config = z.object({
  httpUrl: z
    .url({ protocol: /^https?$/ })
    .optional()
    .describe("The address of the signal-cli daemon, such as `http://localhost:8080`."),
  account: z
    .string()
    .optional()
    .describe("The number to send from. Needed when the daemon was started without `-a`."),
});

export type SignalConfig = z.infer<typeof config>;
