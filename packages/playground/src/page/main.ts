import { html, render } from "lit-html";
import { fetchCatalog } from "./api.ts";
import { Session } from "./session.ts";
import { app } from "./views/app.ts";

function acceptDrops(session: Session): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    if (!session.display.dragging) session.show({ dragging: true });
  });
  addEventListener("dragleave", ({ relatedTarget }) => {
    if (!relatedTarget) session.show({ dragging: false });
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    session.show({ dragging: false });
    void session.open(file);
  });
}

const catalog = await fetchCatalog();
if ("problems" in catalog) {
  render(html`<p class="alert" role="alert">${catalog.problems[0]?.message}</p>`, document.body);
} else {
  const session: Session = new Session(catalog, () => render(app(session), document.body));
  acceptDrops(session);
  session.choose({});
}
