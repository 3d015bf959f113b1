/** A host program. `load` is its `require` or its `import`. */
module.exports = async function host(load, entries, channels) {
  for (const entry of entries) await load(entry);

  const { createDraftwire } = await load("@draftwire/core");
  for (const id of channels) {
    const { [id]: createChannel } = await load(`@draftwire/${id}`);
    const { startEmulator } = await load(`@draftwire/${id}/emulator`);
    const chat = await startEmulator();
    const config = { channels: { [id]: chat.config } };
    const wire = createDraftwire({ plugins: [createChannel()], config, env: {} });
    await wire.deliver(chat.target(), ["Hello, ", "**world**."]);
    console.log(
      `${id}: ${chat
        .messages()
        .map(({ text }) => text)
        .join("|")}`,
    );
    await chat.close();
  }
};
