import { useState } from "preact/hooks";

const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export interface Stored {
  key: string;
  title: string;
  note: string;
  /** In milliseconds since 1970. */
  changed: number;
  open(): void;
  remove(): void;
}

/** Work that the browser keeps for the reader. Deleting takes two presses. */
export function StoredList({ title, items }: { title: string; items: Stored[] }) {
  const [doomed, setDoomed] = useState("");
  if (items.length === 0) return null;
  return (
    <details class="lcs-stored">
      <summary>
        {title} ({items.length})
      </summary>
      <ul>
        {items.map((item) => (
          <li key={item.key}>
            <span>
              {item.title}
              <span class="lcs-note">
                {" "}
                {item.note} · {dates.format(item.changed)}
              </span>
            </span>
            <button type="button" class="lcs-quiet" onClick={item.open}>
              Open
            </button>
            <button
              type="button"
              class="lcs-quiet"
              onClick={() => (doomed === item.key ? item.remove() : setDoomed(item.key))}
              onBlur={() => setDoomed("")}
            >
              {doomed === item.key ? "Delete for good" : "Delete"}
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
