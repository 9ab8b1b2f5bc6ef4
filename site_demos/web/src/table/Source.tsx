import type { Heading as Column } from "#python/tables/preview";
import type { Props } from "#python/widgets/table";
import { useComplaint } from "../components/Complaint";
import { capitalise, formatCount, formatNumber } from "../components/format";
import { Panel } from "../components/Panel";
import { Scroller } from "../components/Scroller";
import { Upload } from "../components/Upload";

/** Choosing a table, and saying what to learn from it. */
export function Source({ frame, values, load, set }: Props) {
  const { sheet } = frame;
  const [refusal, setRefusal] = useComplaint();
  const change = async (changes: Parameters<typeof load>[0]) =>
    setRefusal((await load(changes)).error ?? "");
  const toggle = (position: number, use: boolean) => {
    const listed = (text: unknown, wanted: boolean) => {
      const others = (String(text).match(/\d+/g) ?? []).filter((one) => one !== String(position));
      return (wanted ? [...others, position] : others).join(",");
    };
    return change({ ignore: listed(values.ignore, !use), keep: listed(values.keep, use) });
  };
  const complaint = refusal || frame.problem;

  return (
    <>
      <Panel title="Choose a table">
        <div class="lcs-presets table-sets">
          {Object.entries(frame.builtIn).map(([name, title]) => (
            <button
              key={name}
              type="button"
              class="lcs-chip"
              aria-pressed={!values.file && values.data === name}
              onClick={() => change({ data: name, file: null })}
            >
              {title}
            </button>
          ))}
        </div>
        <Upload
          label="Choose a file"
          setting="file"
          prefix=""
          values={values}
          names={sheet.columns.map(({ name }) => name)}
          faulty={Boolean(frame.problem) && sheet.columns.some(({ faulty }) => faulty)}
          onRead={(changes) => {
            setRefusal("");
            return load({ ...changes, cells: "" });
          }}
        >
          {`or drop one here: CSV, TSV, .xlsx or ARFF, also as .gz or .xz, up to ${frame.megabytes} MB. It stays in your browser.`}
        </Upload>
      </Panel>

      <Panel
        title="Check it"
        note={`${frame.name}: ${formatCount(sheet.rows, "row")}, ${formatCount(sheet.columns.length, "column")}. ${frame.about}`}
      >
        <div class="table-choices">
          <label>
            <strong>Target</strong>
            <select
              autocomplete="off"
              value={sheet.columns.findIndex(({ role }) => role === "target") + 1}
              onChange={(event) => change({ target: event.currentTarget.value })}
            >
              {sheet.columns.map(({ name }, place) => (
                <option key={place} value={place + 1}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <span class="lcs-note">Untick a column to ignore it.</span>
        </div>
        {complaint && (
          <div class="lcs-message lcs-bad table-complaint" role="alert">
            {capitalise(complaint)}
          </div>
        )}
        <Scroller class="table-scroll" label="Preview">
          <table class="lcs-table table-preview">
            <thead>
              <tr>
                <th scope="col">Row</th>
                {sheet.columns.map((column, place) => (
                  <Heading
                    key={place}
                    column={column}
                    onToggle={() => toggle(place + 1, column.role === "ignored")}
                  />
                ))}
              </tr>
            </thead>
            <tbody>
              {sheet.preview.map(([number, cells], index) => (
                <tr
                  key={number}
                  aria-current={Boolean(frame.result) && values.row === index && !values.cells}
                >
                  <th scope="row">
                    <button
                      type="button"
                      class="lcs-quiet"
                      aria-label={`Try row ${number}`}
                      onClick={() => {
                        set("cells", "");
                        set("row", index);
                      }}
                    >
                      {number}
                    </button>
                  </th>
                  {cells.map((cell, place) => (
                    <td key={place} data-role={sheet.columns[place]?.role}>
                      {cell ?? <i>missing</i>}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
        <div class="lcs-note table-note">{sheet.notes.map((note) => `${capitalise(note)}. `)}</div>
      </Panel>
    </>
  );
}

function Heading({ column, onToggle }: { column: Column; onToggle(): void }) {
  const { name, kind, details, missing, role } = column;
  return (
    <th scope="col" data-role={role}>
      {role === "target" ? (
        <strong>{name}</strong>
      ) : (
        <label>
          <input type="checkbox" checked={role === "input"} onChange={onToggle} />
          <strong>{name}</strong>
        </label>
      )}
      {role === "target" ? `target: ${kind}` : kind}
      {missing > 0 && `, ${formatNumber(missing)} missing`}
      {details && <span class="table-details">{details}</span>}
    </th>
  );
}
