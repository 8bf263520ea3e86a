import { execFileSync } from "node:child_process";

const printing = (print) => ({
  config: {},
  handler() {
    print("working...");
    return { content: [{ type: "text", text: "done" }] };
  },
});

export const unfinishedLine = printing((text) => process.stdout.write(text));

export const wholeLine = printing((text) => console.log(text));

export const childProcess = printing((text) => execFileSync("echo", [text], { stdio: "inherit" }));
