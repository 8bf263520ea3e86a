export const report = {
  config: {},
  handler: () => ({ content: [{ type: "text", text: `${"é🦀x".repeat(100_000)}end` }] }),
};
