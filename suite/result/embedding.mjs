export const readme = {
  unsupported: "this SDK is not told what a tool embeds, and leaves the capability to the application",
};
