import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { Random } from "../../engine/src/model/random.js";
import { PRISM } from "../../engine/test/caves.js";
import { EMPTY_CAVE, edited, readContent, sourceIn } from "../src/state/design.js";
import { record, startHistory } from "../src/state/history.js";
import { Disk } from "../src/storage/disk.js";
import { Drafts, draftIdOf, parseDraft } from "../src/storage/drafts.js";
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
        const { text, extras } = this;
        return { key: "k", name: "a.txt", version: text, bytes: Buffer.from(text), format: "text", extras };
      }),
      write: whileRunning(({ text }, version) => {
        const isSaved = version === this.text;
        if (isSaved) this.text = text;
        return { isSaved, version: this.text };
      }),
      keepExtras: async (text) => {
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
    page.tab = new Tab({ history: page.history, drafts, now: () => ++this.clock, onFork() {} });
    page.disk = new Disk(page.tab, this.serverFor(run));
    const file = await page.disk.refresh().catch(() => undefined);
    const draft = file ? page.disk.draftFor(file) : drafts.ofTab();
    if (!file && !draft) return this.load(port, session);
    if (!file) page.tab.resume(draft);
    else if (!draft || !page.disk.resume(file, draft)) open(page, file, draft);
    this.pages.push(page);
    return page;
  }

  close(page) {
    this.pages = this.pages.filter((other) => other !== page);
  }

  /** All that outlives the tabs. */
  kept() {
    return [this.text, this.extras, ...this.ports.flatMap((items) => [...items.values()])].join("\n");
  }
}

function open({ tab, disk }, file, draft) {
  const { cave, source } = readContent(file.bytes);
  tab.open(cave, { ...disk.opening(file, draft), source });
}

function edit({ history, tab }, change) {
  history.value = record(history.value, edited(tab.design.value, change(tab.design.value.cave)));
}

const textOn = ({ tab }) => sourceIn(tab.design.value, "text").text;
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
  async save(world, page, _, isAnswerYes) {
    const [design, before, began] = [page.tab.design.value, world.text, page.tab.origin.value.disk.version];
    if (page.run !== world.run) return page.tab.noteDownload("text");
    const [first, second] = await Promise.all([page.disk.save(design, "text"), page.disk.save(design, "text")]);
    expect("conflict" in second).toBe("conflict" in first);
    expect("conflict" in first).toBe(before !== began && before !== textOn(page));
    if (first.conflict) expect(world.text).toBe(before);
    if (first.conflict && !isAnswerYes) return;
    if (first.conflict) await page.disk.save(design, "text", first.conflict.version);
    expect([world.text, page.disk.isUnsaved.value]).toEqual([textOn(page), false]);
  },
  async takeDisk(world, page) {
    if (page.run !== world.run) return;
    open(page, await page.disk.refresh(), page.tab.drafts.ofTab());
    expect(textOn(page)).toBe(world.text);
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
      await ACTS[act](world, page, word, pick([true, false]));
      if (act === "describe" || act === "name") owed.add(word);
      for (const each of owed) if (world.text.includes(each)) owed.delete(each);
      const [kept, told] = [world.kept(), `seed ${seed}: ${story.join(", ")}`];
      expect(
        [...owed].filter((each) => !kept.includes(each)),
        told,
      ).toEqual([]);
      for (const each of world.pages.filter(({ run }) => run === world.run)) {
        const seen = each.disk.file.value;
        await each.disk.refresh();
        if (!each.disk.isUnsaved.value) expect(textOn(each), told).toBe(world.text);
        each.disk.file.value = seen;
      }
    }
  }
});
