import type { Props } from "#python/widgets/tsp_race";
import { Button } from "../components/Button";
import { CityEditor } from "../components/CityEditor";
import { Complaint, useComplaint } from "../components/Complaint";
import { offer } from "../components/download";
import { menu, type Prompts } from "../components/FileOptions";
import { formatCount, formatNumber } from "../components/format";
import { Race } from "../components/Race";
import { edgesOf, type Point, TourMap } from "../components/TourMap";
import { Upload } from "../components/Upload";

const PROMPTS: Prompts = {
  layout: menu("Layout", { points: "Points", matrix: "Distances" }),
  columns: { label: "Columns", hint: "as in lat, lon" },
  metric: menu("Metric", { euclidean: "Straight lines", great_circle: "Over the Earth" }),
};

export default function TspRace({ frame, values, texts, set, load, act }: Props) {
  const { points, file } = frame;
  const [complaint, complain] = useComplaint();

  const empty = !file && texts.layout === "drawn" && texts.drawn === "none";

  async function draw(cities: Point[]) {
    const drawn = cities.map((city) => city.join(".")).join("_");
    if (drawn) return load({ layout: "drawn", drawn });
    // Python refuses an empty map. Unlike `load`, this keeps it, and so Run says why it cannot.
    set("drawn", "none");
    set("layout", "drawn");
    return { result: undefined };
  }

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
            <div class="lcs-row lcs-race-row">
              <span class="lcs-note">
                {`${file}: ${formatCount(points.length, "city", "cities")}, in place of a generated map. `}
                {!frame.placed && "It gives only distances, so they are drawn on a circle. "}
                {frame.notes.length > 0 && `As read: ${frame.notes.join("; ")}.`}
              </span>
              <Button
                onPress={() => load({ file: null, ...(texts.drawn === "none" && { drawn: "" }) })}
              >
                Remove the file
              </Button>
            </div>
          ) : (
            <CityEditor points={empty ? [] : points} most={frame.most} onDraw={draw} />
          )}
        </div>
      )}
      {!empty && (
        <Race frame={frame} measure="long" relative>
          {(picture, { cost }, colour) => (
            <TourMap
              label={`A tour of ${formatCount(points.length, "city", "cities")}, ${formatNumber(cost)} long`}
              points={points}
              layers={[{ edges: edgesOf(picture), colour }]}
            />
          )}
        </Race>
      )}
      {values.own && (
        <div class="lcs-race-own">
          <Upload label="Choose a file" values={values} extra={PROMPTS} onRead={load}>
            or drop one here: TSPLIB, or a table of points or distances. It stays on your device.
          </Upload>
          <div>
            <Button off={empty} onPress={download}>
              Download the shortest tour
            </Button>
          </div>
        </div>
      )}
      <Complaint text={complaint} />
    </>
  );
}
