import { spawn } from "node:child_process";
import { remark } from "../terminal/remarks.js";

const OPENERS: Partial<Record<NodeJS.Platform, readonly string[]>> = {
  darwin: ["open"],
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
};

/** Opens an address in the user's browser, or says that they must. */
export function openBrowser(address: string): void {
  const [program, ...args] = process.env.BROWSER ? [process.env.BROWSER] : (OPENERS[process.platform] ?? ["xdg-open"]);
  const giveUp = (): void => remark("note", "no browser could be opened; open the address above yourself");
  spawn(program, [...args, address], { stdio: "ignore", detached: true })
    .on("error", giveUp)
    .on("exit", (status) => status && giveUp())
    .unref();
}
