/** A tip in the words of this device: on a touch screen, "click" becomes "tap". */
export function forDevice(tip: string): string {
  return matchMedia("(pointer: coarse)").matches ? tip.replace(/\bClick/g, "Tap").replace(/\bclick/g, "tap") : tip;
}
