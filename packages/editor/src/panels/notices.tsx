import type { VNode } from "preact";
import { notice } from "../state/screen.js";
import { tab } from "../storage/origins.js";
import { save } from "../storage/save.js";
import { Button } from "../widgets/button.js";

function dismiss(): void {
  notice.value = undefined;
}

/** Messages over the map. The live regions are always there, since screen readers miss ones that arrive filled. */
export function Notices(): VNode {
  const current = notice.value;
  const offer = current?.offer;
  return (
    <div class="notices">
      <div role="alert">
        {tab.trouble.value && (
          <div class="notice error">
            <span>
              This browser's storage {tab.trouble.value}, so your draft is not being kept. Save before you close this
              page.
            </span>
            <Button look="outlined" onClick={save}>
              Save now
            </Button>
          </div>
        )}
      </div>
      <div role="status">
        {current && (
          <div class={current.isError ? "notice error" : "notice"}>
            <span>{current.text}</span>
            {offer && (
              <Button
                look="outlined"
                onClick={() => {
                  dismiss();
                  offer.run();
                }}
              >
                {offer.label}
              </Button>
            )}
            <Button icon="close" label="Dismiss" onClick={dismiss} />
          </div>
        )}
      </div>
    </div>
  );
}
