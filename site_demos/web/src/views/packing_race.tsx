import { useState } from "preact/hooks";
import { type Items, Shelves } from "../components/Bins";
import { Button } from "../components/Button";
import { Complaint } from "../components/Complaint";
import { FileDrop } from "../components/FileDrop";
import { formatNumber } from "../components/format";
import { Race, type RaceFrame } from "../components/Race";
import type { Outcome, ViewProps } from "../view";

interface Frame extends RaceFrame<number[][]>, Items {
  file: string | null;
}

type Values = { own: boolean } & Record<
  "kind" | "sizes" | "capacity" | "file" | "instance" | "file_capacity",
  string
>;
type Props = ViewProps<Frame, Values>;

function Box(props: { label: string; text: string; onText(text: string): void; wide?: boolean }) {
  return (
    <label class={props.wide ? "packing_race-box packing_race-wide" : "packing_race-box"}>
      <span class="lcs-note">{props.label}</span>
      <input
        type="text"
        autocomplete="off"
        spellcheck={false}
        value={props.text}
        onInput={(event) => props.onText(event.currentTarget.value)}
      />
    </label>
  );
}

function OwnItems({ frame, texts, load }: Props) {
  const [typed, setTyped] = useState<Partial<Props["texts"]>>({});
  const [complaint, complain] = useState("");
  const box = (name: "sizes" | "capacity" | "instance" | "file_capacity") => ({
    text: typed[name] ?? texts[name],
    onText: (text: string) => setTyped({ ...typed, [name]: text }),
  });
  const submit = (change: () => Promise<Outcome<void>>) => async (event: Event) => {
    event.preventDefault();
    complain((await change()).error ?? "");
  };
  const { sizes, capacity, instance, file_capacity } = { ...texts, ...typed };

  return (
    <div class="lcs-race-own">
      <form
        class="packing_race-form"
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
          return load({ file, instance, file_capacity });
        }}
      >
        or drop one here: OR-Library, or a plain list of sizes. It stays on your device.
      </FileDrop>
      <form class="packing_race-form" onSubmit={submit(() => load({ instance, file_capacity }))}>
        <Box label="A plain list's capacity" {...box("file_capacity")} />
        <Box label="OR-Library instance" {...box("instance")} />
        {frame.file && (
          <>
            <Button>Read again</Button>
            <Button onPress={() => load({ file: null })}>Remove the file</Button>
          </>
        )}
      </form>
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
