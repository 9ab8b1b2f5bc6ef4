/** "Cite this" and "Source". One listener on the document outlives instant navigation. */
import { copied } from "../components/clipboard";

function contentOf(template: Element | null): Element {
  const content = (template as HTMLTemplateElement).content;
  return document.importNode(content, true).firstElementChild as Element;
}

/** The page's blank citation, filled in for one API object. */
function citationOf(name: string): Element {
  const panel = contentOf(document.getElementById("lcs-object-citation"));
  for (const form of panel.querySelectorAll<HTMLElement>("[data-form]")) {
    // Of TeX's special characters, a Python name can hold only the underscore.
    const title = form.dataset.form === "bibtex" ? name.replaceAll("_", "\\_") : name;
    form.textContent = form.textContent.replace("@TITLE@", title).replaceAll("@NAME@", name);
  }
  return panel;
}

/** Opens a button's panel below its row, or closes it. A row has one panel open at most. */
function toggle(button: HTMLElement, row: Element): void {
  const open = row.querySelector('[aria-expanded="true"]');
  if (open) {
    open.ariaExpanded = "false";
    row.nextElementSibling?.remove();
  }
  if (open === button) return;
  const name = button.dataset.cite;
  row.after(name ? citationOf(name) : contentOf(row.querySelector("template")));
  button.ariaExpanded = "true";
}

async function copy(form: Element): Promise<void> {
  const text = form.querySelector("[data-form]") as Element;
  const done = await copied(text.textContent);
  if (!done) getSelection()?.selectAllChildren(text);
  const message = done ? "Copied" : "Copy the selected text";
  for (const status of document.querySelectorAll(".lcs-cite-form [role=status]")) {
    status.textContent = form.contains(status) ? message : "";
  }
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  const holder = target.parentElement;
  if (holder?.matches(".lcs-object-links")) toggle(target, holder);
  if (holder?.matches(".lcs-cite-form")) void copy(holder);
});
