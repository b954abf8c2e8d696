import fc from "fast-check";
import { expect, test } from "vitest";
import { record, redo, startHistory, undo } from "../src/state/history.js";

test("history behaves as a list with a cursor, on any sequence of edits, undos and redos", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom("edit", "type", "undo", "redo")), (steps) => {
      let history = startHistory(-1);
      let [states, cursor, isTyping] = [[-1], 0, false];
      for (const [value, step] of steps.entries()) {
        const before = cursor;
        if (step === "undo") [history, cursor] = [undo(history), Math.max(0, cursor - 1)];
        else if (step === "redo") [history, cursor] = [redo(history), Math.min(states.length - 1, cursor + 1)];
        else {
          history = record(history, value, step === "type" ? "field" : undefined);
          if (!(isTyping && step === "type")) cursor++;
          states = [...states.slice(0, cursor), value];
        }
        isTyping = step === "type" || (isTyping && cursor === before);
        expect([...history.past, history.present, ...history.future]).toEqual(states);
        expect(history.present).toBe(states[cursor]);
      }
    }),
  );
});
