/** Whether an event comes from a field that takes typing. */
export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
}
