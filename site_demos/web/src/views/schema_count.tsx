import type { Props } from "#python/widgets/schema_count";
import { LineChart } from "../components/LineChart";
import { Stats } from "../components/Stats";

export default function SchemaCount({ frame, values }: Props) {
  const { counts, length } = frame;
  return (
    <div>
      <Stats
        stats={[
          { label: "Strings", value: values.size },
          { label: "Schemata with a member", value: counts.at(-1) ?? 0, colour: "category-1" },
          { label: "Schemata in all", value: 3 ** length },
        ]}
      />
      <LineChart
        label="The schemata that have a member"
        series={[{ label: "with a member", colour: "category-1", y: counts }]}
        xTitle="Generation"
        yTitle="Schemata"
        xRange={[0, frame.generations]}
        yRange={[0, 1.05 * Math.max(...counts)]}
        height={7}
      />
    </div>
  );
}
