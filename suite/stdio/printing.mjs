export const wholeLine = {
  config: {},
  handler() {
    console.log("working...");
    return { content: [{ type: "text", text: "done" }] };
  },
};
