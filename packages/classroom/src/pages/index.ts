// What every saved page and spreadsheet shares.

export { csvRow, savedCsv } from "./csv.js";
