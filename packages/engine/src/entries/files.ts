// For the command and the editor only: reading, checking, repairing and writing cave files.

export { CODES, type Code, SEVERITIES, UNREADABLE_CODES } from "../document/codes.js";
export { Decoded } from "../document/decode.js";
export type { Diagnostic, Location } from "../document/diagnostic.js";
export { narrowed } from "../document/edits.js";
export { type Encoding, isGuess } from "../document/encoding.js";
export { LineIndex } from "../document/line-index.js";
export { caveInDraft, reviseDocument } from "../edit/revise.js";
export type { Repair } from "../fix/repair.js";
export { type DocumentRepair, repairDocument } from "../fix/repair-document.js";
export { extrasLeftOut } from "../formats/extras.js";
export { FORMATS, formatNames, formatOfName, rewrittenAs } from "../formats/formats.js";
export { toJson } from "../formats/json/write.js";
export { type Format, WRITTEN_FORMATS } from "../formats/names.js";
export { oversizedFile, type ReadFile, readFile } from "../formats/read.js";
export { holdsCave, startWriting, type WriteOptions, writeCave } from "../formats/write.js";
export { nameLeftOut, OpenDocument } from "../validate/document.js";
export { EXPLANATIONS } from "../validate/explanations.js";
export type { CodeTotal } from "../validate/findings.js";
export {
  type Inspection,
  inspect,
  type Report,
  readCave,
  type ValidateOptions,
  validateCave,
} from "../validate/validate.js";
