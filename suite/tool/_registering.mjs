const says = (text) => ({ content: [{ type: "text", text }] });

let server;

// This SDK never takes a tool's name from its function, so a rename stands in for that mistake.
export const registerAgain = {
  config: {},
  setUp: (given) => (server = given),
  handler() {
    const register = (name) => server.registerTool(name, {}, () => says("second"));
    for (const careless of [
      () => register("report"),
      () => register("draft").update({ name: "report" }),
    ]) {
      try {
        careless();
      } catch {
        // To refuse is one way to keep names unique.
      }
    }
    return says("done");
  },
};
