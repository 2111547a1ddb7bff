import { render } from "preact";

import type { App } from "../app.ts";
import type { RemoteHost } from "../bridge.ts";
import { Session } from "../workflow/session.ts";
import { Panel } from "./panel.tsx";
import { SessionContext } from "./session-context.ts";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/list.css";
import "./styles/message.css";

/** Shows the panel in this page, and runs the command that the plugin was opened with. */
export async function openPanel(host: RemoteHost, app: App): Promise<void> {
  const key = document.querySelector<HTMLMetaElement>("meta[name=layerweld-key]")?.content ?? "";
  const session = new Session(app, host, await host.launch(), key);
  addEventListener("keydown", ({ key }) => key === "Escape" && session.cancel());
  void session.shown.then(() => {
    render(
      <SessionContext.Provider value={session}>
        <Panel />
      </SessionContext.Provider>,
      document.body,
    );
    return host.showPanel();
  });
  await session.start();
}
