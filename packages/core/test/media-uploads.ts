import { setUp } from "./harness.ts";

/** A wire whose uploads can be read back. */
export function withUploads(options) {
  const world = setUp(options);
  const { plugin } = world.chat;
  const upload = plugin.upload.bind(plugin);
  const files = [];
  plugin.upload = async (write, call) => {
    const sent = await upload(write, call);
    files.push({ ...write.file, text: new TextDecoder().decode(write.file.bytes) });
    return sent;
  };
  return { ...world, files };
}
