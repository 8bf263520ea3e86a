export const diarist = {
  config: {},
  setUp: ({ server }) => server.registerCapabilities({ logging: {} }),
  async handler({ mcpReq }) {
    await mcpReq.log("debug", "starting");
    await mcpReq.log("error", "the disk is nearly full");
    return { content: [{ type: "text", text: "done" }] };
  },
};
