export { openHandIn } from "./word.js";
