import { useState } from "preact/hooks";
import { Button } from "../components/Button";
import { CityEditor } from "../components/CityEditor";
import { Complaint } from "../components/Complaint";
import { offer } from "../components/download";
import { FileDrop } from "../components/FileDrop";
import { FileOptions, type Prompts, TABLE_PROMPTS, unfilled } from "../components/FileOptions";
import { formatNumber } from "../components/format";
import { Race, type RaceFrame } from "../components/Race";
import { edgesOf, type Point, TourMap } from "../components/TourMap";
import type { ViewProps } from "../view";

interface Frame extends RaceFrame<number[]> {
  points: Point[];
  file: string | null;
  notes: string[];
  /** False for a table of distances, whose cities are drawn on a circle. */
  placed: boolean;
  most: number;
}

const PROMPTS = {
  file_layout: ["Layout", "points or matrix"],
  file_columns: ["Columns", "such as lat, lon"],
  file_metric: ["Metric", "euclidean or great_circle"],
  ...TABLE_PROMPTS,
} satisfies Prompts<string>;

type Values = { own: boolean } & Record<"layout" | "drawn" | "file" | keyof typeof PROMPTS, string>;

export default function TspRace({ frame, values, load, act }: ViewProps<Frame, Values>) {
  const { points, file } = frame;
  const [complaint, complain] = useState("");
  const [options, setOptions] = useState(unfilled(PROMPTS));

  async function download() {
    const { result, error } = await act<{ text: string }>("shortest");
    complain(error ?? "");
    if (result) offer(`${file?.replace(/\.[^.]*$/, "") || "cities"}.tour`, result.text);
  }

  return (
    <>
      {values.own && (
        <div class="lcs-race-own">
          {file ? (
            <div class="lcs-race-row">
              <span class="lcs-note">
                {`${file}: ${formatNumber(points.length)} cities, in place of a generated map. `}
                {!frame.placed && "It gives only distances, so they are drawn on a circle. "}
                {frame.notes.length > 0 && `As read: ${frame.notes.join("; ")}.`}
              </span>
              <Button onPress={async () => complain((await load(options)).error ?? "")}>
                Read again
              </Button>
              <Button onPress={() => load({ file: null })}>Remove the file</Button>
            </div>
          ) : (
            <CityEditor
              points={points}
              most={frame.most}
              onDraw={(cities) =>
                load({ layout: "drawn", drawn: cities.map((city) => city.join(".")).join("_") })
              }
            />
          )}
          <FileDrop label="Choose a file" onFile={(chosen) => load({ file: chosen, ...options })}>
            or drop one here: TSPLIB, or a table of points or distances. It stays on your device.
          </FileDrop>
          <FileOptions prompts={PROMPTS} texts={options} onTexts={setOptions} />
        </div>
      )}
      <Race frame={frame} measure="long" relative>
        {({ picture, cost }, colour) => (
          <TourMap
            label={`A tour of ${points.length} cities, ${formatNumber(cost)} long`}
            points={points}
            layers={[{ edges: edgesOf(picture), colour }]}
          />
        )}
      </Race>
      {values.own && (
        <div class="lcs-race-row">
          <Button onPress={download}>Download the shortest tour</Button>
        </div>
      )}
      <Complaint text={complaint} />
    </>
  );
}
