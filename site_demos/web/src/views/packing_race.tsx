import { useState } from "preact/hooks";
import { type Items, Shelves } from "../components/Bins";
import { Button } from "../components/Button";
import { Complaint } from "../components/Complaint";
import { FileDrop } from "../components/FileDrop";
import { Box, FileOptions, type Prompts, TABLE_PROMPTS, unfilled } from "../components/FileOptions";
import { formatNumber } from "../components/format";
import { Race, type RaceFrame } from "../components/Race";
import type { Outcome, ViewProps } from "../view";

interface Frame extends RaceFrame<number[][]>, Items {
  file: string | null;
  notes: string[];
}

const PROMPTS = {
  file_layout: ["Layout", "sizes, counts or bpplib"],
  file_columns: ["Columns", "such as length, pieces"],
  ...TABLE_PROMPTS,
} satisfies Prompts<string>;

type Typed = "sizes" | "capacity" | "file_instance" | "file_capacity";
type Values = { own: boolean } & Record<"kind" | "file" | Typed | keyof typeof PROMPTS, string>;
type Props = ViewProps<Frame, Values>;

function OwnItems({ frame, texts, load }: Props) {
  const [typed, setTyped] = useState<Partial<Props["texts"]>>({});
  const [complaint, complain] = useState("");
  const [options, setOptions] = useState(unfilled(PROMPTS));
  const box = (name: Typed) => ({
    text: typed[name] ?? texts[name],
    onText: (text: string) => setTyped({ ...typed, [name]: text }),
  });
  const submit = (change: () => Promise<Outcome<void>>) => async (event: Event) => {
    event.preventDefault();
    complain((await change()).error ?? "");
  };
  const { sizes, capacity, file_instance, file_capacity } = { ...texts, ...typed };
  const reading = { file_instance, file_capacity, ...options };

  return (
    <div class="lcs-race-own">
      <form
        class="lcs-boxes"
        onSubmit={submit(() => load({ kind: "typed", sizes, capacity, file: null }))}
      >
        <Box label="Your sizes" wide {...box("sizes")} />
        <Box label="Capacity" {...box("capacity")} />
        <Button>Use these sizes</Button>
      </form>
      <FileDrop
        label="Choose a file"
        onFile={(file) => {
          complain("");
          return load({ file, ...reading });
        }}
      >
        or drop one here: OR-Library, BPPLIB, or a list of sizes. It stays on your device.
      </FileDrop>
      <form class="lcs-boxes" onSubmit={submit(() => load(reading))}>
        <Box label="A plain list's capacity" {...box("file_capacity")} />
        <Box label="Instance" {...box("file_instance")} />
        {frame.file && (
          <>
            <Button>Read again</Button>
            <Button onPress={() => load({ file: null })}>Remove the file</Button>
          </>
        )}
      </form>
      <FileOptions prompts={PROMPTS} texts={options} onTexts={setOptions} />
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
      {props.values.own && <OwnItems {...props} />}
      <div class="lcs-race-row">
        <span class="lcs-note">
          {source}
          {`${formatNumber(sizes.length)} items in bins of ${capacity}. `}
          {`They need at least ${frame.bound}. Solid caps are empty space.`}
        </span>
      </div>
      <Race frame={frame} measure="bins">
        {({ picture }, colour) => (
          <Shelves bins={picture} sizes={sizes} capacity={capacity} slots={slots} colour={colour} />
        )}
      </Race>
    </>
  );
}
