import type { VNode } from "preact";
import { checkClass, classArrivals } from "../state/class-check.js";
import { applyEdit, cave, endRun, history, stepBack, stepForward } from "../state/editor.js";
import { sentences } from "../state/screen.js";
import { obstacle, play } from "../state/test-play.js";
import { isUnsaved, origin } from "../storage/origins.js";
import { save, savesToDisk } from "../storage/save.js";
import { Button } from "../widgets/button.js";
import { TextBox } from "../widgets/fields.js";
import { Icon } from "../widgets/icon.js";
import { showHelp } from "../widgets/keys.js";
import { ThemeButton } from "../widgets/theme.js";
import { wouldNotPass } from "./file-check.js";
import { FileMenu, showNewCave } from "./file-menu.js";

function rename(text: string): void {
  const { name: _, ...unnamed } = cave.value;
  applyEdit(text === "" ? unnamed : { ...unnamed, name: text }, { run: "name" });
}

function PlayButton(): VNode {
  if (!obstacle.value)
    return (
      <Button look="primary" icon="play" label="Test-play this cave" keys="P" onClick={play}>
        Play
      </Button>
    );
  return (
    <button
      type="button"
      class="button outlined blocked"
      aria-disabled="true"
      title={sentences(obstacle.value)}
      onClick={play}
    >
      <Icon name="play" />
      <span>
        Play<small>Not yet: {obstacle.value.message}</small>
      </span>
    </button>
  );
}

export function TopBar(): VNode {
  const { past, future } = history.value;
  const { fileName } = origin.value;
  document.title = `${isUnsaved.value ? "• " : ""}${cave.value.name ?? fileName} – Cave`;
  return (
    <header class="top">
      <h1>
        <Icon name="cave" />
        <span class="words">Cave</span>
      </h1>
      {classArrivals.value && (
        <Button look="outlined" icon="back" label="Back to the class's report" onClick={() => checkClass()}>
          Class report
        </Button>
      )}
      <FileMenu />
      <div class="spare">
        <Button icon="plus" label="Start a new cave" onClick={showNewCave}>
          New
        </Button>
      </div>
      <Button icon="undo" label="Undo" keys="Ctrl+Z" isDisabled={past.length === 0} onClick={stepBack} />
      <Button icon="redo" label="Redo" keys="Ctrl+Shift+Z" isDisabled={future.length === 0} onClick={stepForward} />
      <div class="title">
        <TextBox
          aria-label="The cave's name"
          placeholder={fileName}
          value={cave.value.name ?? ""}
          onChange={rename}
          onBlur={endRun}
        />
        {isUnsaved.value && <span class="small">Unsaved</span>}
        {wouldNotPass.value && <span class="small failing">File would not pass the check</span>}
      </div>
      <div class="spare">
        <ThemeButton />
        <Button icon="help" label="Help" keys="?" onClick={() => showHelp("files")} />
      </div>
      <Button
        look="outlined"
        icon="save"
        label={`${savesToDisk() ? "Save to" : "Save"} ${fileName}`}
        keys="Ctrl+S"
        onClick={save}
      >
        Save
      </Button>
      <PlayButton />
    </header>
  );
}
