// What every saved page and spreadsheet shares.

export { csvRow } from "./csv.js";
