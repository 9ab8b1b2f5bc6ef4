import type { Auction } from "#python/widgets/ccs";
import { Bar } from "./Bars";
import { formatFixed, formatNumber } from "./format";
import { Symbols } from "./Symbols";

interface ProbeProps {
  auction: Auction;
  /** Its place in counting order. It may be ahead of the auction, so that no click is lost. */
  input: number;
  onPick(input: number): void;
}

/** A rule in symbols or in words. */
export function RuleText({ text }: { text: string }) {
  return text.startsWith("IF ") ? <span class="lcs-worded">{text}</span> : <Symbols text={text} />;
}

function InputPicker({ auction: { groups, columns }, input, onPick }: ProbeProps) {
  const sizes = columns.map(([, values]) => values.length);
  const worth = (place: number) => sizes.slice(place + 1).reduce((all, size) => all * size, 1);
  const row = sizes.map((size, place) => Math.floor(input / worth(place)) % size);
  const change = (place: number, value: number) =>
    onPick(row.with(place, value).reduce((sum, digit, at) => sum + digit * worth(at), 0));
  if (groups.length) {
    const bits = [...row];
    return (
      <Symbols
        text={groups.map((length) => bits.splice(0, length).join("")).join("\u00a0")}
        describe={(place) => `Input bit ${place + 1}`}
        onToggle={(place) => change(place, 1 - (row[place] ?? 0))}
      />
    );
  }
  return (
    <div class="lcs-probe-choices">
      {columns.map(([name, values], place) => (
        <label key={name}>
          <span class="lcs-note">{name}</span>
          <select
            value={row[place]}
            onChange={(event) => change(place, Number(event.currentTarget.value))}
          >
            {values.map((text, value) => (
              <option key={text} value={value}>
                {text}
              </option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}

/** Lets the reader choose an input, and shows the offers that decide its answer. */
export function ProbeAuction(props: ProbeProps) {
  const { offers, answer } = props.auction;
  const winner = offers.find((offer) => offer.won);
  const right = winner?.answer === answer;
  return (
    <div class="lcs-probe">
      <InputPicker {...props} />
      <div class="lcs-verdict" data-right={right}>
        <strong>{right ? "Right" : "Wrong"}</strong>
        <span>
          {winner ? `CCS answers ${winner.answer}` : "No rule matches"}
          {right ? "." : `; the answer is ${answer}.`}
        </span>
      </div>
      {offers.map((offer) => (
        <table key={offer.answer} class="lcs-table" aria-label={`Bids for ${offer.answer}`}>
          <tbody>
            <tr>
              <th scope="row">
                Offer for {offer.answer}
                <Bar
                  share={offer.total / (winner?.total ?? 1)}
                  colour={offer.answer === answer ? "right" : "wrong"}
                />
              </th>
              <th class="lcs-number">{formatNumber(Math.round(offer.total * 10) / 10)}</th>
            </tr>
            {offer.bids.map(([text, amount]) => (
              <tr key={text}>
                <td>
                  <RuleText text={text} />
                </td>
                <td class="lcs-number">{formatFixed(amount, 1)}</td>
              </tr>
            ))}
            {offer.others > 0 && (
              <tr>
                <td class="lcs-note" colSpan={2}>
                  and {offer.others} more
                </td>
              </tr>
            )}
          </tbody>
        </table>
      ))}
    </div>
  );
}
