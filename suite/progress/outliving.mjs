const contexts = [];

/** Reports through the context of the first call, whichever call this is. */
export const relay = {
  config: {},
  async handler(context) {
    contexts.push(context.mcpReq ?? context);
    const [{ _meta, notify, sendNotification }] = contexts;
    const params = { progressToken: _meta.progressToken, progress: contexts.length };
    const sending = (notify ?? sendNotification)({ method: "notifications/progress", params });
    // To refuse a late report is as good as to drop it.
    await sending.catch(() => {});
    return { content: [{ type: "text", text: "done" }] };
  },
};
