import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { Random } from "../../engine/src/model/random.js";
import { generated, PRISM, textOf } from "../../engine/test/caves.js";
import { isSameCave } from "../src/state/carry.js";
import { EMPTY_CAVE, edited, readContent, sourceIn } from "../src/state/design.js";
import { record, redo, startHistory, undo } from "../src/state/history.js";
import { Disk } from "../src/storage/disk.js";
import { Drafts, draftIdOf, parseDraft, sourceFingerprint } from "../src/storage/drafts.js";
import { Records } from "../src/storage/records.js";
import { Tab } from "../src/storage/tab.js";

const RUNS = Number(process.env.FUZZ_RUNS ?? 80);
const STEPS = 30;

function storeOf(items, onChange = () => {}) {
  return {
    get length() {
      return items.size;
    },
    key: (at) => [...items.keys()][at],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => onChange(key, items.set(key, value).get(key)),
    removeItem: (key) => onChange(key, items.delete(key) && null),
  };
}

/** A file, the runs of `cave edit` on it, and tabs on two ports. A version of the file is its text. */
class World {
  text = PRISM;
  extras;
  saved;
  /** What the last Save held beyond its text. */
  lastSave = {};
  downloads = [];
  run = 1;
  clock = 0;
  ports = [new Map(), new Map()];
  pages = [];

  serverFor(run) {
    const whileRunning =
      (answer) =>
      async (...given) => {
        if (run !== this.run) throw new Error("stopped");
        return answer(...given);
      };
    return {
      read: whileRunning(() => {
        const { text, extras, saved } = this;
        return { key: "k", name: "a.txt", version: text, bytes: Buffer.from(text), format: "text", extras, saved };
      }),
      write: whileRunning(({ text }, version) => {
        const isSaved = version === this.text;
        if (isSaved) this.text = text;
        return { isSaved, version: this.text };
      }),
      keepRecord: whileRunning((text) => {
        this.saved = text;
      }),
      keepDraft: async (text) => {
        if (run === this.run) this.extras = text;
      },
    };
  }

  async load(port, session = new Map(), run = this.run) {
    const page = { port, session, run, events: [], history: signal(startHistory({ work: "", cave: EMPTY_CAVE })) };
    const shared = storeOf(this.ports[port], (...event) => {
      for (const other of this.pages) if (other !== page && other.port === port) other.events.push(event);
    });
    const drafts = new Drafts(
      () => shared,
      () => storeOf(session),
    );
    page.tab = new Tab({
      history: page.history,
      drafts,
      records: new Records(() => shared),
      now: () => ++this.clock,
      onFork() {},
    });
    page.disk = new Disk(page.tab, this.serverFor(run));
    const file = await page.disk.refresh().catch(() => undefined);
    const draft = file ? page.disk.draftFor(file) : drafts.ofTab();
    if (!file && !draft) return this.load(port, session);
    if (!file) page.tab.resume(draft);
    else if (!draft || !page.disk.resume(file, draft)) open(page, file, draft?.isUnsaved ? draft : undefined);
    this.pages.push(page);
    return page;
  }

  close(page) {
    this.pages = this.pages.filter((other) => other !== page);
  }

  records() {
    return [this.saved, ...this.ports.flatMap((items) => [...items].filter(([key]) => !draftIdOf(key)))];
  }

  /** All that outlives the tabs. */
  kept() {
    return [this.text, this.extras, this.saved, ...this.ports.flatMap((items) => [...items.values()])].join("\n");
  }
}

function open({ tab, disk }, file, draft) {
  const { cave, source } = readContent(file.bytes);
  tab.open(cave, { ...disk.opening(file, draft), source });
  const { awaitsLayout } = tab.design.value;
  tab.settle({ ...tab.design.value, awaitsLayout: false });
  return { isLaidOutAfresh: awaitsLayout };
}

function edit({ history, tab }, change) {
  history.value = record(history.value, edited(tab.design.value, change(tab.design.value.cave)));
}

const textOn = ({ tab }) => sourceIn(tab.design.value, "text").text;
const extrasOf = ({ name, placement, rooms }) => ({ name, placement, places: rooms.map(({ position }) => position) });
const extrasOn = ({ tab }) => extrasOf(tab.design.value.cave);
const withWord = (text, word) => text.replace("covers", `covers ${word}`);

/** What can happen. Each is given the world, a tab, a new word and the toss of a coin. */
const ACTS = {
  describe(_, page, word) {
    edit(page, (cave) => ({
      ...cave,
      rooms: cave.rooms.map((room) => ({ ...room, description: withWord(room.description, word) })),
    }));
    expect(page.disk.isUnsaved.value).toBe(true);
  },
  name(_, page, word) {
    edit(page, (cave) => ({ ...cave, name: `${cave.name ?? ""}${word}` }));
    expect(page.disk.isUnsaved.value).toBe(true);
  },
  pinAndMove(_, page, word) {
    const step = Number(word.slice(1, -1));
    edit(page, (cave) => ({
      ...cave,
      placement: { wumpus: 2 + (step % 4) },
      rooms: cave.rooms.with(0, { ...cave.rooms[0], position: { x: 500 + step, y: 0 } }),
    }));
  },
  deletePinnedRoom(_, page) {
    const { placement, rooms, ...rest } = page.tab.design.value.cave;
    const others = rooms.filter(({ id }) => id !== placement?.wumpus);
    const kept = others.map((room) => ({ ...room, tunnels: room.tunnels.filter((to) => to !== placement?.wumpus) }));
    edit(page, () => ({ ...rest, rooms: kept }));
    // A cave with a hole cannot be saved as text, and the draft that had it has been written by now.
    page.history.value = undo(page.history.value);
    page.history.value = { ...page.history.value, future: [] };
  },
  undo(_, { history }) {
    history.value = undo(history.value);
  },
  redo(_, { history }) {
    history.value = redo(history.value);
  },
  async save(world, page, _, isAnswerYes) {
    const [design, before, began] = [page.tab.design.value, world.text, page.tab.origin.value.disk.version];
    if (page.run !== world.run) return;
    const save = (over) => page.disk.save(design, "text", page.disk.file.value, over);
    const [first, second] = await Promise.all([save(), save()]);
    expect("conflict" in second).toBe("conflict" in first);
    expect("conflict" in first).toBe(before !== began && before !== textOn(page));
    if (first.conflict) expect(world.text).toBe(before);
    if (first.conflict && !isAnswerYes) return;
    if (first.conflict) await save(first.conflict.version);
    expect([world.text, page.disk.isUnsaved.value]).toEqual([textOn(page), false]);
    world.lastSave = { text: world.text, extras: extrasOn(page) };
  },
  download(world, page) {
    const { text, time } = page.tab.recordSave(page.tab.design.value, "text", `${world.clock}.txt`).record;
    expect(text).toBe(sourceFingerprint({ text: textOn(page) }));
    world.downloads.push({ port: page.port, text, time, extras: extrasOn(page) });
  },
  reopenDownloads(world, { port, tab }) {
    for (const { text, time, extras } of world.downloads.filter((each) => each.port === port))
      expect(extrasOf(readContent(tab.records.ofText(text, time).cave).cave)).toEqual(extras);
  },
  async takeDisk(world, page) {
    if (page.run !== world.run) return;
    open(page, await page.disk.refresh());
    expect([textOn(page), page.disk.isUnsaved.value]).toEqual([world.text, false]);
    if (world.lastSave.text && world.text.replace(/ W\d+W/g, "") === world.lastSave.text.replace(/ W\d+W/g, ""))
      expect(extrasOn(page)).toEqual(world.lastSave.extras);
  },
  async generateOverFile(world, page, word) {
    if (page.run !== world.run) return;
    const before = [world.text, page.history.value];
    world.text = textOf(generated(8 + 2 * (word.length % 3)));
    expect(open(page, await page.disk.refresh()).isLaidOutAfresh).toBe(true);
    expect(extrasOn(page)).toMatchObject({ name: undefined, placement: undefined });
    page.tab.drafts.delete(page.tab.draftId);
    [world.text, page.history.value] = before;
  },
  async reload(world, page) {
    world.close(page);
    await world.load(page.port, page.session, page.run);
  },
  async restart(world, page, _, isSamePort) {
    world.run++;
    await world.load(isSamePort ? page.port : 1 - page.port);
  },
  secondTab: (world, page) => world.load(page.port),
  changeOnDisk(world, _, word) {
    world.text = withWord(world.text, word.toUpperCase());
  },
  hearOtherTabs(_, page) {
    for (const [key, value] of page.events.splice(0)) page.tab.follow(draftIdOf(key), parseDraft(value));
  },
  lookAtOtherFiles(_, { tab, history }) {
    const before = history.value;
    const { cave, source } = readContent(PRISM);
    for (let count = 0; count < 7; count++) tab.open(cave, { fileName: "other.txt", format: "text", source });
    history.value = before;
  },
};

test("through any sequence, nothing that the user made goes unasked, and the Unsaved mark is true", async () => {
  for (let seed = 0; seed < RUNS; seed++) {
    const [random, world, story] = [Random.from(`${seed}`, "keeping"), new World(), []];
    const pick = (items) => items[random.below(items.length)];
    // Words that the user wrote and that no save has put in the file. A name never goes into it.
    const owed = new Set();
    await world.load(0);
    for (let step = 0; step < STEPS; step++) {
      const [act, page, word] = [pick(Object.keys(ACTS)), pick(world.pages), `w${step}w`];
      story.push(`${act} in tab ${world.pages.indexOf(page)}`);
      const [told, records, shown] = [
        `seed ${seed}: ${story.join(", ")}`,
        world.records(),
        JSON.stringify(page.tab.design.value),
      ];
      await Promise.resolve()
        .then(() => ACTS[act](world, page, word, pick([true, false])))
        .catch((cause) => {
          throw new Error(told, { cause });
        });
      if (act !== "save" && act !== "download") expect(world.records(), told).toEqual(records);
      // Undo takes words back on request.
      if (act === "undo" || act === "redo") for (const each of owed) if (shown.includes(each)) owed.delete(each);
      if (act === "describe" || act === "name") owed.add(word);
      for (const each of owed) if (world.text.includes(each)) owed.delete(each);
      const kept = world.kept();
      expect(
        [...owed].filter((each) => !kept.includes(each)),
        told,
      ).toEqual([]);
      for (const each of world.pages.filter(({ run }) => run === world.run)) {
        await each.disk.refresh();
        if (each.disk.isUnsaved.value) continue;
        expect(textOn(each), told).toBe(world.text);
        if (world.text === world.lastSave.text) expect(extrasOn(each), told).toEqual(world.lastSave.extras);
      }
    }
  }
});

test("a newly generated cave is never taken for a version of another, and an edited one is", () => {
  for (const rooms of [6, 10, 20]) {
    const caves = Array.from({ length: 12 }, (_, seed) => generated(rooms, seed));
    for (const cave of caves) expect(caves.filter((other) => isSameCave(other, cave))).toEqual([cave]);
  }
  const [prism, changed] = [PRISM, PRISM.replace("Ash", "Soot").replace("4 3 5 6", "4 3 5 1")].map(
    (text) => readContent(text).cave,
  );
  expect(isSameCave(changed, prism)).toBe(true);
});
