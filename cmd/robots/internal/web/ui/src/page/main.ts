import "./styles/base.css";
import "./styles/icons.css";
import "./styles/layout.css";
import "./styles/editor.css";
import "./styles/table.css";
import "./styles/reports.css";
import { byId, fill, h } from "../dom";
import { call } from "./api";
import { startChanges } from "./changes";
import { startEditor } from "./editor";
import { startEntry } from "./entry";
import { firstDraft, startFile } from "./file";
import { startFindings } from "./findings";
import { applyTheme, firstLanguage, startFrame } from "./frame";
import { startInspector } from "./inspector";
import { startOverview } from "./overview";
import { update } from "./state";
import { startVerdicts } from "./verdicts";

async function main(): Promise<void> {
  applyTheme();
  const lang = firstLanguage();
  update({ lang, setup: await call("setup", { lang }), tab: "urls" });
  update(firstDraft());
  for (const start of [startFrame, startEditor, startVerdicts, startInspector, startFindings, startChanges, startOverview, startEntry, startFile]) {
    start();
  }
  byId("app").hidden = false;
}

main().catch((error: Error) => fill(document.body, h("p", { class: "failure", role: "alert" }, error.message)));
