// Reading and writing cave files.

export { extrasLeftOut, type Format } from "./descriptor.js";
export { Decoded } from "./file/decode.js";
export { decodeBytes, type Encoding, isGuess } from "./file/encoding.js";
export { LineIndex } from "./file/line-index.js";
export { FORMATS, formatNames, formatOfName, rewrittenAs } from "./formats.js";
export { toJson } from "./json/write.js";
export { CAVE_ELEMENT, EDITOR_ELEMENTS, type EnclosedFile, isCavePage, readPage } from "./page.js";
export { oversizedFile, type ReadFile, readFile, refusedFile } from "./read.js";
export { isCaveName, isFoundAsCave, mayChangeWhenFound } from "./search.js";
export { isWordName, readWordText, refusedDocument, textNameFor } from "./word.js";
export { holdsCave, startWriting, type WriteOptions, writeCave, writeLike } from "./write.js";
