import { useState } from "preact/hooks";
import type { Props } from "#python/widgets/packing_race";
import { Shelves } from "../components/Bins";
import { Box } from "../components/Box";
import { Button } from "../components/Button";
import { Complaint, useComplaint } from "../components/Complaint";
import { menu, type Prompts } from "../components/FileOptions";
import { formatCount } from "../components/format";
import { Race } from "../components/Race";
import { Upload } from "../components/Upload";

const PROMPTS: Prompts = {
  capacity: { label: "A plain list's capacity", hint: "as in 100" },
  instance: { label: "Instance", hint: "name or position" },
  layout: menu("Layout", { sizes: "Sizes", counts: "Sizes and counts", bpplib: "BPPLIB" }),
  columns: { label: "Columns", hint: "as in length, pieces" },
};

type Typed = "sizes" | "capacity";

function OwnItems({ frame, values, texts, load }: Props) {
  const [typed, setTyped] = useState<Partial<Props["texts"]>>({});
  const [complaint, complain] = useComplaint();
  const box = (name: Typed) => ({
    text: typed[name] ?? texts[name],
    onText: (text: string) => setTyped({ ...typed, [name]: text }),
  });
  const { sizes, capacity } = { ...texts, ...typed };
  async function submit(event: Event) {
    event.preventDefault();
    complain((await load({ kind: "typed", sizes, capacity, file: null })).error ?? "");
  }

  return (
    <div class="lcs-race-own">
      <form class="lcs-boxes" onSubmit={submit}>
        <Box label="Your sizes" wide {...box("sizes")} />
        <Box label="Capacity" {...box("capacity")} />
        <Button>Use these sizes</Button>
      </form>
      <Upload
        label="Choose a file"
        values={values}
        extra={PROMPTS}
        onRead={(changes) => {
          complain("");
          return load(changes);
        }}
      >
        or drop one here: OR-Library, BPPLIB, or a list of sizes. It stays on your device.
      </Upload>
      {frame.file && (
        <div class="lcs-row lcs-race-row">
          <Button onPress={() => load({ file: null })}>Remove the file</Button>
        </div>
      )}
      {frame.notes.length > 0 && <p class="lcs-note">{`As read: ${frame.notes.join("; ")}.`}</p>}
      <Complaint text={complaint} />
    </div>
  );
}

export default function PackingRace(props: Props) {
  const { frame } = props;
  const { sizes, capacity, file } = frame;
  const slots = Math.max(...frame.entrants.map(({ cost }) => cost));
  const source = file && `${file}${frame.name === "items" ? "" : `, ${frame.name}`}: `;
  return (
    <>
      <div class="lcs-row lcs-race-row">
        <span class="lcs-note">
          {source}
          {`${formatCount(sizes.length, "item")} in bins of ${capacity}. `}
          {`They need at least ${frame.bound}. Solid caps are empty space.`}
        </span>
      </div>
      <Race frame={frame} measure="bins">
        {(picture, _, colour) => (
          <Shelves bins={picture} sizes={sizes} capacity={capacity} slots={slots} colour={colour} />
        )}
      </Race>
      {props.values.own && <OwnItems {...props} />}
    </>
  );
}
