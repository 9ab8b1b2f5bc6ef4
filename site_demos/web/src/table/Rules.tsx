import type { Result } from "#python/widgets/table";
import { Bar } from "../components/Bars";
import { CATEGORIES, category } from "../components/colours";
import { formatNumber } from "../components/format";

/** A class's name, in a colour of its own while there are enough. */
export function ClassName({ text, kind, of }: { text: string; kind: number; of: number }) {
  return (
    <b class={`table-class lcs-${category(of > CATEGORIES ? CATEGORIES - 1 : kind)}`}>{text}</b>
  );
}

export function Rules({ result }: { result: Result }) {
  const { rules, classes, probe } = result;
  const most = Math.max(...rules.map((rule) => rule.support));
  return (
    <table class="lcs-table table-rules" aria-label="The rules">
      <thead>
        <tr>
          <th scope="col" colSpan={2}>
            Rule
          </th>
          <th scope="col" class="lcs-number">
            Support
          </th>
          <th scope="col" class="lcs-number">
            Precision
          </th>
        </tr>
      </thead>
      <tbody>
        {rules.map(({ clauses, answer, kind, support, right, precision }, place) => (
          <tr key={place} aria-current={place === probe.rule}>
            <th scope="row">{place + 1}</th>
            <td class="table-rule">
              {clauses.map(([before, column, after], index) => (
                <>
                  <span>
                    <small>{index ? "AND" : "IF"}</small> {before}
                    <b>{column}</b>
                    {after}
                  </span>{" "}
                </>
              ))}
              <span>
                <small>{clauses.length ? "THEN" : "ELSE"}</small>{" "}
                <ClassName text={answer} kind={kind} of={classes.length} />
              </span>
            </td>
            <td class="lcs-number">
              {formatNumber(support)}
              <Bar share={support / most} />
            </td>
            <td class="lcs-number">
              {precision}
              <Bar share={right / support} colour="right" />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
