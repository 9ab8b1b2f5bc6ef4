import { withoutFiles } from "./files";
import { differences, isEmpty } from "./model";
import type { PartProps } from "./parts";

/** The way back to the page's settings for a figure that runs, whose Reset keeps the reader's. */
export function Restore({ model: { manifest, texts, snapshot }, controller }: PartProps) {
  if (!manifest.run) return null;
  const off = [texts, snapshot.texts].every((own) =>
    isEmpty(differences(withoutFiles(manifest, own), manifest.first.texts)),
  );
  return (
    <button
      type="button"
      class="lcs-quiet"
      aria-disabled={off}
      onClick={() => off || controller.restoreDefaults()}
    >
      Restore settings
    </button>
  );
}
